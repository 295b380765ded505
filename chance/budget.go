package chance

import (
	"context"
	"errors"
	"fmt"
	"math"
)

// WorkLimit is the work that [Solve] allows: about a million runs of a short rule,
// or a fraction of a second. Work is counted and not timed, so a rule that is
// solved on one machine is solved on all.
const WorkLimit = 8_000_000

const (
	// pathCost is the least work charged for one run of a rule.
	pathCost = 4
	// valueCost is the work charged for each word of each value in a table of ways.
	// It covers reducing and printing the fraction, which cost more than finding it.
	valueCost = 16
	// longCost is the work charged for making a number that is longer than a word.
	longCost = 8
	// bulkRate is how many words of long arithmetic make one unit of work.
	bulkRate = 32
	// largestCharge refuses, under any limit, one table that would exhaust the memory.
	largestCharge = math.MaxInt32
	// pollEvery is the work between looks at the context.
	pollEvery = 1 << 12
)

const pastLimit = "too many outcomes to solve exactly: past the solver's work limit"

// ErrTooComplex is returned by [Solve] for a rule that passes the work limit. The
// error from [SolveWithin] matches it under [errors.Is], and names the part at fault.
var ErrTooComplex = errors.New(pastLimit + ": a draw has too many values (try fewer dice), " +
	"draws multiply into too many paths (try Stage, Sum or Fold), or a loop has no last path (try Until); " +
	"SolveWithin says which, and can raise the limit")

// A limitError is ErrTooComplex with its cause.
type limitError struct{ cause string }

func (e limitError) Error() string { return pastLimit + ": " + e.cause }
func (limitError) Unwrap() error   { return ErrTooComplex }

// An abort unwinds the rule, which has no error result of its own.
type abort struct{ err error }

// A budget is the work left to one call of Solve and all its stages.
type budget struct {
	ctx         context.Context
	limit, left int
	pollAt      int // the value of left at which to look at ctx
	nested      int // how many parts are being solved, one within another
	spare       *walk

	overdrawn bool
	cause     string // of the overdraft, once a part has taken the blame
}

// spend charges the product of the factors, before the work is done.
func (b *budget) spend(factors ...int) {
	if b.left -= b.afford(factors...); b.left < b.pollAt {
		b.poll()
	}
}

// afford returns the product of the factors, and ends the solving if so much is not left.
func (b *budget) afford(factors ...int) int {
	cost, most := 1, min(b.left, largestCharge)
	for _, factor := range factors {
		if factor > most || int64(cost)*int64(factor) > int64(most) {
			b.overdraw(factors)
		}
		cost *= max(factor, 1)
	}
	return cost
}

// spendBulk charges for multiplying two numbers of so many words, and keeping the result.
func (b *budget) spendBulk(words, by int) {
	b.spend(words*(by+1)/bulkRate + 1)
}

// spendLong charges for making the product or the quotient of two weights.
func (b *budget) spendLong(x, y weight) {
	if bothSmall(x, y) {
		b.spend(1)
	} else {
		b.spend(longCost + x.words()*y.words()/bulkRate)
	}
}

// spendDivisor charges for the greatest common divisor of two numbers of so many words.
func (b *budget) spendDivisor(x, y int) {
	b.spend(min(x, y), valueCost+max(x, y)/4)
}

func (b *budget) overdraw(factors []int) {
	cost := 1.0
	for _, factor := range factors {
		cost *= float64(max(factor, 1))
	}
	if cost > largestCharge {
		b.limit = 0 // the part that asked is at fault, however little came before
	}
	b.left -= int(min(cost, largestCharge))
	b.overdrawn = true
	panic(abort{ErrTooComplex})
}

// poll ends the solving if the caller has cancelled it.
func (b *budget) poll() {
	b.pollAt = b.left - pollEvery
	if err := b.ctx.Err(); err != nil {
		panic(abort{err})
	}
}

// blame is deferred by each part of the solver, with the work that was left when it
// began. The cause of an overdraft is the innermost part that took half of the limit,
// which is seldom the one that asked last.
func (b *budget) blame(began int, cause func() string) {
	if b.overdrawn && b.cause == "" && began-b.left > b.limit/2 {
		b.cause = cause()
	}
}

// tooWide ends the solving for a cause that no limit would cure.
func (b *budget) tooWide(format string, args ...any) {
	b.overdrawn, b.cause = true, fmt.Sprintf(format, args...)
	panic(abort{ErrTooComplex})
}
