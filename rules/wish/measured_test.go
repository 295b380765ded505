package wish_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"os"
	"testing"

	"github.com/longodds/longodds/rules/wish"
)

// A measurement is one wish as it went in GnollHack itself; see testdata/README.md.
type measurement struct {
	Wish      string
	Luck      int
	Artifacts int
	Role      string
	Trials    int
	Counts    map[wish.Facet]map[string]int
}

func (m measurement) wisher() wish.Wisher {
	return wish.Wisher{Luck: m.Luck, Artifacts: m.Artifacts, Role: m.Role}
}

func measurements(t testing.TB) (all []measurement) {
	t.Helper()
	data, err := os.ReadFile("testdata/measured.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var m measurement
		if err := json.Unmarshal(line, &m); err != nil {
			t.Fatal(err)
		}
		all = append(all, m)
	}
	if len(all) != 741 {
		t.Fatalf("%d measured wishes, want 741", len(all))
	}
	return all
}

func TestTheOddsAgreeWithEveryMeasuredWish(t *testing.T) {
	for _, m := range measurements(t) {
		request, err := wish.Parse(m.Wish)
		if _, refused := errors.AsType[*wish.Refusal](err); refused != (m.Counts[wish.Item]["refused"] == m.Trials) {
			t.Errorf("%q: the error is %v, but GnollHack gave %v", m.Wish, err, m.Counts[wish.Item])
		}
		if err != nil {
			continue
		}
		odds := request.Odds(m.wisher())
		for facet, counts := range m.Counts {
			agree(t, m, facet, counts, odds)
		}
		for _, facet := range request.Facets() {
			if _, measured := m.Counts[facet]; !measured && facet != wish.Quantity && odds.Values(facet).Len() > 0 {
				t.Errorf("%q does not ask about %s", m.Wish, facet)
			}
		}
	}
}

// agree allows 4.5 standard deviations and 2 trials, but nothing on a chance of 0 or 1.
func agree(t *testing.T, m measurement, facet wish.Facet, counts map[string]int, odds *wish.Odds) {
	t.Helper()
	values, trials := odds.Values(facet), 0.0
	for value, count := range counts {
		trials += float64(count)
		if values.Of(value).Impossible() {
			t.Errorf("%q at luck %d: %s %s was seen %d times, but has no chance", m.Wish, m.Luck, facet, value, count)
		}
	}
	for value, p := range values.All() {
		want := trials * p.Float()
		if math.Abs(float64(counts[value])-want) > 4.5*math.Sqrt(want*(1-p.Float()))+2 {
			t.Errorf("%q at luck %d: %s %s was seen %d times in %v, but has the chance %s", m.Wish, m.Luck, facet, value, counts[value], trials, p)
		}
	}
}
