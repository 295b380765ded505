package chance

import "slices"

// A tally builds a Dist, keeping its weights over one common denominator.
type tally[T comparable] struct {
	Dist[T]
	index    map[T]int // made only once a scan would be slower
	shuffled bool      // the outcomes are not ascending numbers
}

// expect makes room for so many outcomes.
func (t *tally[T]) expect(n int) {
	t.outcomes, t.weights = make([]T, 0, n), make([]weight, 0, n)
}

func (t *tally[T]) add(outcome T, p Fraction) {
	if t.total.isZero() {
		t.total = p.den
	}
	if t.total.cmp(p.den) != 0 {
		common := t.total.gcd(p.den)
		p.num = p.num.mul(t.total.quo(common))
		if scale := p.den.quo(common); scale != one {
			t.total = t.total.mul(scale)
			for i, w := range t.weights {
				t.weights[i] = w.mul(scale)
			}
		}
	}
	if i, seen := t.find(outcome); seen {
		t.weights[i] = t.weights[i].add(p.num)
		return
	}
	if t.index != nil {
		t.index[outcome] = t.Len()
	}
	t.outcomes, t.weights = append(t.outcomes, outcome), append(t.weights, p.num)
}

func (t *tally[T]) find(outcome T) (int, bool) {
	const scanLimit = 16
	if t.shuffled = t.shuffled || !t.tops(outcome); !t.shuffled {
		return 0, false
	}
	if t.Len() < scanLimit {
		i := slices.Index(t.outcomes, outcome)
		return i, i >= 0
	}
	if t.index == nil {
		t.index = make(map[T]int, max(cap(t.outcomes), 4*scanLimit))
		for i, o := range t.outcomes {
			t.index[o] = i
		}
	}
	i, seen := t.index[outcome]
	return i, seen
}

// tops reports whether an outcome is a number above the last one. Sums of dice
// arrive in that order, and so need no search.
func (t *tally[T]) tops(outcome T) bool {
	numbers, ok := any(&t.outcomes).(*[]int)
	return ok && (t.Len() == 0 || any(outcome).(int) > (*numbers)[t.Len()-1])
}
