package maze

import (
	"iter"
	"slices"
)

// knowledge is how well the party knows a cell. Each level includes those before it.
type knowledge uint8

const (
	unknown  knowledge = iota
	glimpsed           // seen to be dark, from outside
	mapped             // its ground and its four edges
	divined            // and any concealed feature
	visited
)

func (f *Floor) learn(p Point, level knowledge) {
	if c := f.at(p); c.known < level {
		c.known, f.rows = level, nil
	}
}

// Known reports whether a cell is on the party's map.
func (f *Floor) Known(p Point) bool { return f.at(p).known != unknown }

// KnownFeature returns what the party knows to be on a cell.
func (f *Floor) KnownFeature(p Point) Feature { return f.at(p).knownFeature() }

// KnowsOf reports whether the party knows of a feature anywhere on the floor.
func (f *Floor) KnowsOf(feature Feature) bool {
	return slices.ContainsFunc(f.cells[:], func(c cell) bool { return c.feature == feature && c.knownFeature() == feature })
}

func (c *cell) knownFeature() Feature {
	if c.known < mapped || c.feature.concealed() && c.known < divined {
		return Nothing
	}
	return c.feature
}

// Visit records that the party has stood on a cell, which discovers any hazard there and
// maps the whole of its room. [Floor.Look] does this too.
func (f *Floor) Visit(p Point) {
	f.learn(p, visited)
	room := f.RoomAt(p)
	if room == nil {
		return
	}
	room.Met = room.Waiting()
	if !room.Entered {
		room.Entered = true
		for q := range room.Cells() {
			f.learn(q, mapped)
		}
	}
}

// Look visits a cell and maps what can be seen from it, up to sight cells ahead. Light
// shows the secret doors in view. In darkness the party only feels its own cell's edges.
func (f *Floor) Look(at Point, facing Dir, sight int, lit bool) {
	f.Visit(at)
	for p := range f.inView(at, facing, sight) {
		if f.Dark(p) {
			f.learn(p, glimpsed)
			continue
		}
		f.learn(p, mapped)
		if lit {
			f.findDoors(p)
		}
	}
}

// inView yields the cells straight ahead and those that open off them to either side.
func (f *Floor) inView(at Point, facing Dir, sight int) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for p, depth := at, 0; yield(p) && !f.Dark(p); p, depth = p.Step(facing), depth+1 {
			for _, side := range [...]Dir{facing.Left(), facing.Right()} {
				if f.Edge(p, side) == Open && !yield(p.Step(side)) {
					return
				}
			}
			if depth >= sight || f.Edge(p, facing) != Open {
				return
			}
		}
	}
}

// HiddenDoors returns the unfound secret doors in view, for the engine to roll for.
func (f *Floor) HiddenDoors(at Point, facing Dir, sight int) []Side {
	var doors []Side
	for p := range f.inView(at, facing, sight) {
		for d, edge := range f.at(p).edges {
			if edge == HiddenDoor && !f.Dark(p) {
				doors = append(doors, Side{p, Dir(d)})
			}
		}
	}
	return doors
}

// FindDoor puts a secret door on the map, and reports whether there was one to find.
func (f *Floor) FindDoor(s Side) bool {
	if f.Edge(s.At, s.Dir) != HiddenDoor {
		return false
	}
	f.setEdge(s, SecretDoor)
	f.rows = nil
	return true
}

func (f *Floor) findDoors(p Point) {
	for d := range West + 1 {
		f.FindDoor(Side{p, d})
	}
}

// Reveal maps every cell within a radius, through walls. With secrets, it also shows
// their secret doors and hazards.
func (f *Floor) Reveal(centre Point, radius int, secrets bool) {
	for p := range Around(centre, radius).Cells() {
		room := f.RoomAt(p)
		switch {
		case !f.at(p).hollow:
		case secrets:
			f.learn(p, divined)
			f.findDoors(p)
		case room == nil || !room.Secret:
			f.learn(p, mapped)
		}
	}
}

// InSight reports whether a straight line joins two cells' centres with no wall, door, tree
// or darkness between. A line through a corner needs a clear way round one side of it.
func (f *Floor) InSight(from, to Point) bool {
	across, down := East, South
	if to.X < from.X {
		across = West
	}
	if to.Y < from.Y {
		down = North
	}
	sees := func(p Point, d Dir) bool {
		return f.Edge(p, d) == Open && !f.Dark(p) && !f.Dark(p.Step(d)) && (p == from || !f.treeAt(p))
	}
	w, h := abs(to.X-from.X), abs(to.Y-from.Y)
	for p := from; p != to; {
		// Which does the line cross first: the cell's side, or its top or bottom?
		lead := (2*abs(p.X-from.X)+1)*h - (2*abs(p.Y-from.Y)+1)*w
		switch {
		case lead < 0 && sees(p, across):
			p = p.Step(across)
		case lead > 0 && sees(p, down):
			p = p.Step(down)
		case lead == 0 && (sees(p, across) && sees(p.Step(across), down) || sees(p, down) && sees(p.Step(down), across)):
			p = p.Step(across).Step(down)
		default:
			return false
		}
	}
	return true
}
