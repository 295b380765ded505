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
	err = within(ctx, limit, func(b *budget) { dist = solve(b, rule) })
	return dist, err
}

// These two hold all that need not know the type of the outcomes, since generic code is
// compiled again for each of some hundred types, and a browser must fetch it all.

func within(ctx context.Context, limit int, work func(*budget)) (err error) {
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
	work(b)
	return nil
}

// everyPath calls run once for each path through a rule. It must run the rule, and then ask the walk for [walk.end].
func (b *budget) everyPath(run func(*walk)) {
	w := b.newWalk()
	defer b.blame(b.left, w.breadth)
	if b.nested++; b.nested > depthLimit {
		b.tooWide("%s", w.breadth())
	}
	for more := true; more; more = w.advance() {
		run(w)
	}
	b.nested--
	w.spare, b.spare = b.spare, w
}

func solve[T comparable](b *budget, rule func(*Source) T) Dist[T] {
	var t tally[T]
	b.everyPath(func(w *walk) {
		outcome := rule(&w.src)
		path := w.end(t.total)
		if len(t.outcomes) == 0 && len(w.trail) == 1 && w.trail[0].weights != nil {
			t.expect(w.trail[0].width) // most often, each branch of a lone draw is an outcome
		}
		t.add(outcome, path)
	})
	return t.dist()
}
