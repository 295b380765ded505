package chance_test

import (
	"encoding/json"
	"testing"

	"github.com/longodds/longodds/chance"
)

func TestPercentIsNeverAFalseCertainty(t *testing.T) {
	for _, c := range []struct {
		num, den int
		want     string
	}{
		{0, 1, "0%"}, {1, 1, "100%"}, {13, 20, "65%"}, {1, 8, "12.5%"}, {1, 3, "33.3%"}, {1, 10, "10%"},
		{1, 180, "0.56%"}, {1, 1_000_000, "<0.01%"}, {999_999, 1_000_000, ">99.99%"}, {9_996, 10_000, "99.96%"},
	} {
		if got := chance.Ratio(c.num, c.den).Percent(); got != c.want {
			t.Errorf("%d/%d is %s, want %s", c.num, c.den, got, c.want)
		}
	}
}

func TestJSONIsInLowestTermsAndReadsBack(t *testing.T) {
	data, err := json.Marshal(chance.Ratio(15, 100))
	if err != nil || string(data) != `{"exact":"3/20","p":0.15}` {
		t.Fatalf("got %s, %v", data, err)
	}
	var back chance.Fraction
	if err := json.Unmarshal(data, &back); err != nil || back.Cmp(chance.Ratio(3, 20)) != 0 {
		t.Errorf("read back %s, %v", back, err)
	}
	if json.Unmarshal([]byte(`{"exact":"3/2"}`), &back) == nil {
		t.Error("a chance above 1 was accepted")
	}
}

func TestTheZeroFractionIsNoChance(t *testing.T) {
	var none chance.Fraction
	if none.String() != "0/1" || !none.Not().Certain() || !none.Mul(chance.Ratio(1, 2)).Impossible() {
		t.Errorf("the zero value is %s", none)
	}
}
