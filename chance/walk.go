package chance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A fork is one draw on the path that the solver is following.
type fork struct {
	width   int
	weights []weight // nil for an even draw
	total   weight
	payload any // what a stage's branches stand for

	mark   int // a fact about the draw that must recur on every run
	taken  int
	before Fraction // the chance of reaching the fork
	held   int      // how much of the walk's scratch is in use, up to and with this fork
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
	src     Source // the one that the rule is given
	budget  *budget
	trail   []fork
	depth   int
	scratch []weight // the weights of the trail's simple draws
	spare   *walk    // once it is finished, the next that the budget has to spare
}

// newWalk uses a finished walk again if it can, since a rule may have thousands of small stages.
func (b *budget) newWalk() *walk {
	w := b.spare
	if w == nil {
		w = &walk{budget: b}
		w.src.walk = w
		return w
	}
	b.spare, w.trail, w.scratch = w.spare, w.trail[:0], w.scratch[:0]
	return w
}

// among returns a fork with some small weights. It is good while it is on the trail.
func (w *walk) among(weights ...int) fork {
	start := len(w.scratch)
	w.scratch = slices.Grow(w.scratch, len(weights))
	total := 0
	for _, n := range weights {
		w.scratch, total = append(w.scratch, whole(n)), total+n
	}
	return fork{width: len(weights), weights: w.scratch[start:], total: whole(total)}
}

// branch returns the rule's next draw, calling open only if it is new.
func (w *walk) branch(mark int, open func() fork) *fork {
	w.budget.left--
	if w.depth == len(w.trail) {
		if w.depth == depthLimit {
			w.budget.tooWide("%s", w.breadth())
		}
		f := open()
		f.mark, f.before, f.held = mark, w.chance(), len(w.scratch)
		w.budget.spend(f.before.den.words())
		f.seek(0)
		if w.trail == nil {
			w.trail = make([]fork, 0, 4)
		}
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

// end returns the chance of the path that the rule has run, and charges for adding it to a total.
func (w *walk) end(total weight) Fraction {
	if w.depth != len(w.trail) {
		panic(abort{errImpure})
	}
	path := w.chance()
	w.budget.spend(pathCost, max(path.den.words(), total.words()))
	return path
}

// advance moves to the next path, if there is one.
func (w *walk) advance() bool {
	w.depth = 0
	for n := len(w.trail); n > 0; n-- {
		if f := &w.trail[n-1]; f.seek(f.taken + 1) {
			w.trail, w.scratch = w.trail[:n], w.scratch[:f.held]
			return true
		}
	}
	return false
}

// breadth says why the walk has too many paths.
func (w *walk) breadth() string {
	const mostListed, usualNesting = 12, 100
	if w.budget.nested > usualNesting {
		return fmt.Sprintf("the rule calls itself, and was %d parts deep; write a loop with Until", w.budget.nested)
	}
	if len(w.trail) > mostListed {
		return fmt.Sprintf("one run of the rule made %d draws, and each multiplies its paths; "+
			"write a loop with Until, or with Fold or Sum if its length is fixed", len(w.trail))
	}
	var widths []string
	for _, f := range w.trail {
		if f.width > 1 {
			widths = append(widths, strconv.Itoa(f.width))
		}
	}
	switch len(widths) {
	case 0:
		return "the parts of the rule are too much work together; try a higher limit"
	case 1:
		return fmt.Sprintf("the rule is run for each of the %s branches of a draw; "+
			"draw from fewer, or solve what follows it once and use Draw", widths[0])
	}
	return fmt.Sprintf("draws of %s branches multiply into too many paths; "+
		"merge equal results with Stage, or add independent parts with Sum", strings.Join(widths, " × "))
}
