package garden

import "github.com/longodds/longodds/chance"

// A job is done once the [Work] put into it reaches its figure.
const (
	FellingWork = 101 // with an axe or a saw
	DiggingWork = 51  // with a pick-axe or a dwarvish mattock
)

// Work rolls one turn of felling or digging, with a bonus for the worker and the tool.
// However poor they are, a turn does some work.
func Work(src *chance.Source, bonus int) int { return max(1, src.Roll(stroke.Plus(bonus))) }

var stroke = chance.D(1, 5).Plus(9)

// Turns rolls how many turns it takes to do an amount of work.
func Turns(src *chance.Source, work, bonus int) int {
	type job struct{ left, turns int }
	if work < 1 {
		return 0
	}
	slowest := max(1, stroke.Min()+bonus)
	return chance.Fold(src, job{left: work}, (work-1)/slowest+1, func(src *chance.Source, j job, _ int) job {
		if j.left == 0 {
			return j
		}
		return job{left: max(0, j.left-Work(src, bonus)), turns: j.turns + 1}
	}).turns
}
