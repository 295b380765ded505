package chance

import (
	"context"
	"errors"
)

var errImpure = errors.New("the rule made different draws when it was run again, so it is not a pure function of its source")

// depthLimit stops an endless recursive rule before it exhausts the stack.
const depthLimit = 100_000

// Solve returns the exact distribution of a rule's result, with outcomes in the
// order in which they first arise. It fails if the rule passes [WorkLimit], has a
// loop that may never end, or is seen to be impure.
func Solve[T comparable](rule func(*Source) T) (dist Dist[T], err error) {
	dist, err = SolveWithin(context.Background(), WorkLimit, rule)
	if errors.Is(err, ErrTooComplex) {
		err = ErrTooComplex // callers may compare it with ==
	}
	return dist, err
}

// SolveWithin is [Solve] with a work limit of the caller's, such as 10*[WorkLimit],
// and a context that can cancel it. Past the limit, the error says which part of the
// rule was too wide and what to try. Once cancelled, it is the context's error.
func SolveWithin[T comparable](ctx context.Context, limit int, rule func(*Source) T) (dist Dist[T], err error) {
	b := &budget{ctx: ctx, limit: max(limit, 0), left: max(limit, 0)}
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case abort:
			if err = stop.err; b.overdrawn {
				err = limitError{b.cause}
			}
		default:
			panic(stop)
		}
	}()
	b.poll()
	return solve(b, rule), nil
}

func solve[T comparable](b *budget, rule func(*Source) T) Dist[T] {
	w := b.newWalk()
	defer b.blame(b.left, w.breadth)
	if b.nested++; b.nested > depthLimit {
		b.tooWide("%s", w.breadth())
	}
	var t tally[T]
	for more := true; more; more = w.advance() {
		outcome := rule(&w.src)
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
	b.nested--
	w.spare, b.spare = b.spare, w
	return t.dist()
}
