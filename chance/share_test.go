package chance

import (
	"math"
	"testing"
)

func TestAPointOnAnEdgeTakesMoreBits(t *testing.T) {
	const third = math.MaxUint64 / 3
	for last, want := range map[uint64]int{third - 1: 0, third + 1: 1} {
		rest := []uint64{third, last}
		got := shareAt([]weight{whole(1), whole(2)}, whole(3), third, func() (next uint64) {
			next, rest = rest[0], rest[1:]
			return next
		})
		if got != want || len(rest) > 0 {
			t.Errorf("got %d with %d draws unused, want %d", got, len(rest), want)
		}
	}
}
