package maze

import (
	"slices"

	"github.com/longodds/longodds/internal/base/bounds"
)

// A Route is the steps from one cell to another. It is empty for a party that is there
// already, and good only until the floor's next search, which reuses its memory.
type Route []Dir

// End returns where the route leads from a cell.
func (r Route) End(from Point) Point {
	for _, d := range r {
		from = from.Step(d)
	}
	return from
}

// A Walker says what a route may cross. Every route keeps to the party's map and goes
// round known hazards, trees, statues and sleepers.
type Walker struct {
	Seals bool             // may pass the sealed door
	Avoid func(Point) bool // more cells to go round; may be nil
}

// RouteTo returns a shortest route to a known cell. That cell alone may be one that routes
// go round, so long as a party can stand there.
func (f *Floor) RouteTo(from, to Point, w Walker) (Route, bool) {
	if !f.CanStand(to) || !f.Known(to) {
		return nil, false
	}
	return f.search(from, w, to.index(), func(p Point) bool { return p == to })
}

// RouteToNearest returns a shortest route to any known cell that passes a test.
func (f *Floor) RouteToNearest(from Point, test func(Point) bool, w Walker) (Route, bool) {
	return f.search(from, w, -1, func(p Point) bool { return f.Known(p) && test(p) })
}

// Explore returns a shortest route to somewhere new: a cell not yet mapped, or a room neither
// entered nor passed by. It reports false when none can be reached.
func (f *Floor) Explore(from Point, w Walker) (Route, bool) {
	return f.search(from, w, -1, func(p Point) bool {
		c := f.at(p)
		room := f.RoomAt(p)
		return p != from && (c.known < mapped || room != nil && !room.Entered && !room.Passed)
	})
}

// search goes breadth first from a cell to the nearest goal. It never shuns the exempt cell.
func (f *Floor) search(from Point, w Walker, exempt int, goal func(Point) bool) (Route, bool) {
	ways := plainWays | 1<<SecretDoor
	if w.Seals {
		ways |= 1 << SealedDoor
	}
	var (
		queue [area + 1]int16
		came  [area]uint8 // one more than the heading of the step into each cell, or 0
	)
	start := from.index()
	queue[0], came[start] = int16(start), 1
	for head, tail := 0, 1; head < tail; head++ {
		i := int(queue[head])
		if i != start && i != exempt && f.shuns(i, w) {
			continue
		}
		if goal(pointAt(i)) {
			return f.retrace(start, i, &came), true
		}
		if f.cells[i].known < mapped {
			continue
		}
		for d, edge := range &f.cells[i].edges { // with no branch, as in [survey.spread]
			next := ways.cross(i, d, edge)
			fresh := bounds.Count(came[next] == 0)
			queue[tail] = int16(next)
			came[next] += uint8(fresh * (d + 1))
			tail += fresh
		}
	}
	return nil, false
}

func (f *Floor) shuns(i int, w Walker) bool {
	c := &f.cells[i]
	if c.feature.IsHazard() && c.known >= divined {
		return true
	}
	if c.room != 0 {
		if plot := f.Plot(pointAt(i)); plot != nil && plot.Occupied() {
			return true
		}
	}
	return w.Avoid != nil && w.Avoid(pointAt(i))
}

func (f *Floor) retrace(start, end int, came *[area]uint8) Route {
	f.route = f.route[:0]
	for i := end; i != start; i -= strides[came[i]-1] {
		f.route = append(f.route, Dir(came[i]-1))
	}
	slices.Reverse(f.route)
	return f.route
}
