package chance_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/longodds/longodds/chance"
)

func draws(src *chance.Source) (ns []int) {
	for range 6 {
		ns = append(ns, src.IntN(1000))
	}
	return ns
}

// Saved games and shared seeds depend on this sequence, so it must never change.
func TestTheSequenceIsFrozen(t *testing.T) {
	if got, want := draws(chance.New("long odds", "maze")), []int{296, 766, 995, 957, 93, 405}; !slices.Equal(got, want) {
		t.Errorf("got %#v, want %v", got, want)
	}
}

func TestStreamsAndSeedsDoNotRunTogether(t *testing.T) {
	if slices.Equal(draws(chance.New("ab", "c")), draws(chance.New("a", "bc"))) {
		t.Error("two streams gave the same draws")
	}
}

func TestAStoredSourceGoesOnWhereItStopped(t *testing.T) {
	src := chance.New("18446744073709551615", "combat")
	draws(src)
	stored, err := json.Marshal(src)
	if err != nil {
		t.Fatal(err)
	}
	var resumed chance.Source
	if err := json.Unmarshal(stored, &resumed); err != nil {
		t.Fatal(err)
	}
	if got, want := draws(&resumed), draws(src); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if resumed.UnmarshalText([]byte("7063")) == nil {
		t.Error("half a generator was accepted")
	}
}
