package maze

import "github.com/longodds/longodds/internal/base/bounds"

// An edgeSet has a bit for each kind of edge that a walk may cross.
type edgeSet uint8

const (
	plainWays  edgeSet = 1<<Open | 1<<Door
	publicWays         = plainWays | 1<<SealedDoor
	allWays            = publicWays | 1<<HiddenDoor | 1<<SecretDoor
)

// cross returns the cell across an edge, or the same cell if the edge is not one of the set.
// It has no branch, since a processor cannot foresee a maze's walls.
func (s edgeSet) cross(cell, heading int, e Edge) int { return cell + strides[heading]*int(s>>(e&7)&1) }

// A survey measures walks over the floor as it truly is, whatever the party knows.
type survey struct {
	steps [area]int16     // one more than the steps to each cell, or 0 if it was not reached
	order [area + 1]int16 // the cells reached, nearest first
	count int
}

// walk surveys as far as limit steps from a cell. It reaches hazards but never crosses them.
func (s *survey) walk(f *Floor, from Point, ways edgeSet, limit int) {
	s.start(from)
	for head := 0; head < s.count && int(s.steps[s.order[head]]) <= limit; head++ {
		s.spread(f, int(s.order[head]), ways)
	}
}

// joins reports whether a walk of at most limit steps leads from one side of a wall to the other.
// It goes on from no cell that is too far away for the steps that are left.
func (s *survey) joins(f *Floor, wall Side, limit int) bool {
	goal := wall.Beyond()
	s.start(wall.At)
	for head := 0; head < s.count && !s.reached(goal); head++ {
		i := int(s.order[head])
		if p := pointAt(i); s.to(p)+abs(p.X-goal.X)+abs(p.Y-goal.Y) <= limit {
			s.spread(f, i, allWays)
		}
	}
	return s.reached(goal)
}

func (s *survey) start(from Point) {
	clear(s.steps[:])
	s.steps[from.index()], s.order[0], s.count = 1, int16(from.index()), 1
}

// spread takes each step from a cell to one that has not been reached.
func (s *survey) spread(f *Floor, i int, ways edgeSet) {
	c := &f.cells[i]
	if c.feature.IsHazard() {
		return
	}
	count, further := s.count, s.steps[i]+1
	for d, edge := range &c.edges {
		// Every cell is written down, and only a new one is counted, which again spares a branch.
		next := ways.cross(i, d, edge)
		steps := s.steps[next]
		s.order[count] = int16(next)
		fresh := bounds.Count(steps == 0)
		s.steps[next], count = steps+further*int16(fresh), count+fresh
	}
	s.count = count
}

func (s *survey) reached(p Point) bool { return s.steps[p.index()] != 0 }

// to returns the steps to a cell, or more than any walk takes if it was not reached.
func (s *survey) to(p Point) int {
	if !s.reached(p) {
		return area
	}
	return int(s.steps[p.index()]) - 1
}

// into returns the steps to the nearest cell of a rectangle.
func (s *survey) into(r Rect) int {
	nearest := area
	for p := range r.Cells() {
		nearest = min(nearest, s.to(p))
	}
	return nearest
}
