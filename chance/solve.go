package chance

import "errors"

// ErrTooComplex is returned by [Solve] for a rule that passes the work limit.
var ErrTooComplex = errors.New("too many outcomes to solve exactly: past the solver's work limit")

var errImpure = errors.New("the rule made different draws when it was run again, so it is not a pure function of its source")

const (
	// workLimit is in units of about one machine-word operation on one branch.
	workLimit = 8_000_000
	// pathCost is the least work charged for one run of a rule.
	pathCost = 4
	// depthLimit stops an endless recursive rule before it exhausts the stack.
	depthLimit = 100_000
)

// Solve returns the exact distribution of a rule's result, with outcomes in the
// order in which they first arise. It fails if the rule passes the work limit or
// is seen to be impure.
func Solve[T comparable](rule func(*Source) T) (dist Dist[T], err error) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case abort:
			err = stop.err
		default:
			panic(stop)
		}
	}()
	return solve(&budget{left: workLimit}, rule), nil
}

// An abort unwinds the rule, which has no error result of its own.
type abort struct{ err error }

// A budget is the work left to one call of Solve and all its stages.
type budget struct{ left int }

// spend charges the product of the factors, before the work is done.
func (b *budget) spend(factors ...int) {
	cost := 1
	for _, factor := range factors {
		if factor > b.left/cost {
			panic(abort{ErrTooComplex})
		}
		cost *= max(factor, 1)
	}
	b.left -= cost
}

func solve[T comparable](b *budget, rule func(*Source) T) Dist[T] {
	w := &walk{budget: b, trail: make([]fork, 0, 4)}
	src := &Source{walk: w}
	var t tally[T]
	for more := true; more; more = w.advance() {
		outcome := rule(src)
		if w.depth != len(w.trail) {
			panic(abort{errImpure})
		}
		path := w.chance()
		b.spend(pathCost, max(path.den.words(), t.total.words()))
		if t.Len() == 0 && len(w.trail) == 1 && w.trail[0].weights != nil {
			t.expect(w.trail[0].width) // most often, each branch of a lone draw is an outcome
		}
		t.add(outcome, path)
	}
	return t.Dist
}

// A fork is one draw on the path that the solver is following.
type fork struct {
	width   int
	weights []weight // nil for an even draw
	total   weight
	payload any // what a stage's branches stand for

	mark   int // a fact about the draw that must recur on every run
	taken  int
	before Fraction // the chance of reaching the fork
}

func weighted(weights []weight) fork {
	return fork{width: len(weights), weights: weights, total: sum(weights)}
}

// seek takes the first possible branch at or after from, if there is one.
func (f *fork) seek(from int) bool {
	for f.taken = from; f.taken < f.width; f.taken++ {
		if f.weights == nil || !f.weights[f.taken].isZero() {
			return true
		}
	}
	return false
}

// A walk visits every path through a rule, depth first. The rule is run afresh
// for each path, and is given the draws on the trail before it meets new ones.
type walk struct {
	budget *budget
	trail  []fork
	depth  int
}

// branch returns the rule's next draw, calling open only if it is new.
func (w *walk) branch(mark int, open func() fork) *fork {
	w.budget.left--
	if w.depth == len(w.trail) {
		if w.depth == depthLimit {
			panic(abort{ErrTooComplex})
		}
		f := open()
		f.mark, f.before = mark, w.chance()
		w.budget.spend(f.before.den.words())
		f.seek(0)
		w.trail = append(w.trail, f)
	}
	f := &w.trail[w.depth]
	if f.mark != mark {
		panic(abort{errImpure})
	}
	w.depth++
	return f
}

// chance is that of the whole trail.
func (w *walk) chance() Fraction {
	if len(w.trail) == 0 {
		return Fraction{one, one}
	}
	f := &w.trail[len(w.trail)-1]
	if f.weights == nil {
		return f.before.Mul(Fraction{one, f.total})
	}
	return f.before.Mul(Fraction{f.weights[f.taken], f.total})
}

// advance moves to the next path, if there is one.
func (w *walk) advance() bool {
	w.depth = 0
	for n := len(w.trail); n > 0; n-- {
		if f := &w.trail[n-1]; f.seek(f.taken + 1) {
			w.trail = w.trail[:n]
			return true
		}
	}
	return false
}
