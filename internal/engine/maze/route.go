package maze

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
		queue [area]int16
		tried [area]bool
		came  [area]uint8 // the heading of the step into each cell
	)
	start := from.index()
	queue[0], tried[start] = int16(start), true
	for head, tail := 0, 1; head < tail; head++ {
		i := int(queue[head])
		if goal(pointAt(i)) {
			return f.retrace(start, i, &came), true
		}
		if f.cells[i].known < mapped {
			continue
		}
		for d, edge := range f.cells[i].edges {
			next := ways.cross(i, d, edge)
			if tried[next] {
				continue
			}
			tried[next] = true
			if next == exempt || !f.shuns(next, w) {
				queue[tail], came[next] = int16(next), uint8(d)
				tail++
			}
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
	first := len(f.route)
	for i := end; i != start; i -= strides[came[i]] {
		first--
		f.route[first] = Dir(came[i])
	}
	return f.route[first:]
}
