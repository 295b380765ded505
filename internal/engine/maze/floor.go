package maze

import "github.com/longodds/longodds/chance"

// An Edge is what lies between two cells. It is the same from both sides.
type Edge uint8

// The edges.
const (
	Wall Edge = iota
	Open
	Door
	HiddenDoor // a secret door that still looks like a wall
	SecretDoor // one that has been found
	SealedDoor // between the dragon's room and the sanctum
)

// IsDoor reports whether the edge is a door of any kind.
func (e Edge) IsDoor() bool { return e >= Door }

// A Feature is something fixed to a cell. A cell has one at most, and none in darkness.
type Feature uint8

// The features. Those from AntiMagic on do not show until the party has stood on them.
const (
	Nothing Feature = iota
	StairsUp
	StairsDown
	Lift
	Wellhead
	AntiMagic
	Pit
	Chute // drops to the floor below
	Teleporter
	Alarm
)

// IsHazard reports whether a party should walk around the feature. It always can.
func (f Feature) IsHazard() bool { return f >= Pit }

func (f Feature) concealed() bool { return f >= AntiMagic }

type cell struct {
	edges   [4]Edge
	feature Feature
	known   knowledge
	room    uint8 // counted from 1; 0 in a corridor or in rock
	hollow  bool  // not rock
	dark    bool
	gentle  bool
}

// A Teleport says where a teleporter leads, on its own floor.
type Teleport struct {
	From Point
	To   Point
}

// A Floor is one level of the dungeon. Its methods need cells that are [Point.Inside],
// but for [Floor.CanStand], which is how to vet a cell from elsewhere.
type Floor struct {
	Number    int
	Rooms     []Room
	Teleports []Teleport
	Garden    *Garden // nil on a floor without one

	cells [area]cell
	rows  []string // the party's map, or nil if it has changed
	route Route    // the last that was found
}

func (f *Floor) at(p Point) *cell { return &f.cells[p.index()] }

// Edge returns what truly lies on one side of a cell.
func (f *Floor) Edge(p Point, d Dir) Edge { return f.at(p).edges[d] }

func (f *Floor) setEdge(s Side, e Edge) {
	f.at(s.At).edges[s.Dir] = e
	if q := s.Beyond(); q.Inside() {
		f.at(q).edges[s.Dir.Back()] = e
	}
}

// Feature returns what is truly on a cell.
func (f *Floor) Feature(p Point) Feature { return f.at(p).feature }

// Locate returns the first cell with a feature. Every floor has stairs up, all but the
// last have stairs down, and all but the first have a lift.
func (f *Floor) Locate(feature Feature) (Point, bool) {
	for i := range f.cells {
		if f.cells[i].feature == feature {
			return pointAt(i), true
		}
	}
	return Point{}, false
}

// Dark reports whether a cell is in darkness.
func (f *Floor) Dark(p Point) bool { return f.at(p).dark }

// Gentle reports whether a cell is in the gentle corner round the dungeon's entrance.
func (f *Floor) Gentle(p Point) bool { return f.at(p).gentle }

// Blocked reports whether a tree or a sleeper fills a cell.
func (f *Floor) Blocked(p Point) bool {
	plot := f.Plot(p)
	return plot != nil && plot.blocks()
}

// CanStand reports whether a party could be on a cell.
func (f *Floor) CanStand(p Point) bool { return p.Inside() && f.at(p).hollow && !f.Blocked(p) }

// Destination returns where the teleporter on a cell leads, or the cell itself if it has none.
func (f *Floor) Destination(p Point) Point {
	for _, t := range f.Teleports {
		if t.From == p {
			return t.To
		}
	}
	return p
}

// BestView returns the heading with the longest view from a cell, for a party that arrives there.
func (f *Floor) BestView(p Point) Dir {
	best, longest := North, -1
	for d := range West + 1 {
		length, q := 0, p
		for ; f.Edge(q, d) == Open; q = q.Step(d) {
			length += 2
		}
		if f.Edge(q, d) == Door {
			length++
		}
		if length > longest {
			best, longest = d, length
		}
	}
	return best
}

// Safe reports whether a party can be put on a cell with nothing happening to it: the cell
// is bare, lit corridor. So it is never rock, a tree, a hazard, a fight or the sanctum.
func (f *Floor) Safe(p Point) bool {
	c := f.at(p)
	return c.hollow && c.room == 0 && c.feature == Nothing && !c.dark
}

// RandomSafeCell rolls one of the cells that are [Floor.Safe], or gives the stairs up if none is.
func (f *Floor) RandomSafeCell(src *chance.Source) Point {
	safe := cellsWhere(f.Safe)
	if len(safe) == 0 {
		up, _ := f.Locate(StairsUp)
		return up
	}
	return chance.OneOf(src, safe)
}

func cellsWhere(test func(Point) bool) []Point {
	found := make([]Point, 0, area/2)
	for p := range everywhere.Cells() {
		if test(p) {
			found = append(found, p)
		}
	}
	return found
}
