package chance

import "slices"

// scanLimit is how many outcomes are quicker to go through than to keep track of.
const scanLimit = 16

// A tally builds a Dist.
type tally[T comparable] struct {
	shares
	outcomes []T
	index    map[T]int // made only once a scan would be slower
	shuffled bool      // the outcomes are not ascending numbers
}

// expect makes room for so many outcomes.
func (t *tally[T]) expect(n int) {
	t.outcomes, t.weights = make([]T, 0, n), make([]weight, 0, n)
}

func (t *tally[T]) add(outcome T, p Fraction) {
	i, seen := t.find(outcome)
	if !seen {
		i, t.outcomes = len(t.outcomes), append(t.outcomes, outcome)
		if t.index != nil {
			t.index[outcome] = i
		}
	}
	t.credit(i, p)
}

func (t *tally[T]) dist() Dist[T] {
	t.settle()
	return Dist[T]{t.outcomes, t.weights, t.total}
}

func (t *tally[T]) find(outcome T) (int, bool) {
	if t.shuffled = t.shuffled || !t.tops(outcome); !t.shuffled {
		return 0, false
	}
	if len(t.outcomes) < scanLimit {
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
	return ok && (len(t.outcomes) == 0 || any(outcome).(int) > (*numbers)[len(t.outcomes)-1])
}

// Shares are a tally's weights, kept over one common denominator.
type shares struct {
	weights []weight
	total   weight
	// over holds the denominator that each weight was last brought to. It is made once
	// the total is long, since a loop may then lengthen it without end.
	over []weight
}

// credit adds a chance to a weight, which may be one past the last.
func (s *shares) credit(i int, p Fraction) {
	if s.total.isZero() {
		s.total = p.den
	}
	if s.total.cmp(p.den) != 0 {
		common := s.total.gcd(p.den)
		p.num = p.num.mul(s.total.quo(common))
		if scale := p.den.quo(common); scale != one {
			s.grow(scale)
		}
	}
	if i < len(s.weights) {
		if s.over != nil {
			s.catchUp(i)
		}
		s.weights[i] = s.weights[i].add(p.num)
		return
	}
	if s.over != nil {
		s.over = append(s.over, s.total)
	}
	s.weights = append(s.weights, p.num)
}

// grow multiplies the common denominator.
func (s *shares) grow(scale weight) {
	if s.over == nil && s.total.large != nil && len(s.weights) > scanLimit {
		s.over = slices.Repeat([]weight{s.total}, len(s.weights))
	}
	s.total = s.total.mul(scale)
	if s.over == nil {
		for i, w := range s.weights {
			s.weights[i] = w.mul(scale)
		}
	}
}

func (s *shares) catchUp(i int) {
	if s.over[i] != s.total {
		s.weights[i], s.over[i] = s.weights[i].mul(s.total.quo(s.over[i])), s.total
	}
}

// settle brings every weight to the total.
func (s *shares) settle() {
	for i := range s.over {
		s.catchUp(i)
	}
}
