package maze

import (
	"fmt"
	"strings"

	"github.com/longodds/longodds/internal/view"
	"github.com/longodds/longodds/rules/garden"
)

// span is the width and height of a picture of a floor, with a byte for each cell and edge.
const span = 2*Size + 1

// A canvas is such a picture, laid out as view.Maze's Map is.
type canvas [span * span]byte

func blankCanvas() (c canvas) {
	for i := range c {
		c[i] = ' '
	}
	return c
}

func spot(p Point) int { return (2*p.Y+1)*span + 2*p.X + 1 }

var edgeOffsets = [4]int{North: -span, East: 1, South: span, West: -1}

// cutRows returns the rows of a picture, which share one allocation.
func cutRows(picture []byte, width int) []string {
	all, rows := string(picture), make([]string, len(picture)/width)
	for y := range rows {
		rows[y] = all[y*width : (y+1)*width]
	}
	return rows
}

var mapEdges = [...]byte{
	Wall: view.Wall, Open: view.Open, Door: view.Door,
	HiddenDoor: view.Wall, SecretDoor: view.SecretDoor, SealedDoor: view.SealedDoor,
}

// Map returns the rows of view.Maze's Map. They are shared between calls: do not change them.
func (f *Floor) Map() []string {
	if f.rows != nil {
		return f.rows
	}
	picture := blankCanvas()
	for p := range everywhere.Cells() {
		c := f.at(p)
		if c.known >= glimpsed {
			picture[spot(p)] = f.mapLetter(p)
		}
		if c.known >= mapped {
			for d, edge := range c.edges {
				picture[spot(p)+edgeOffsets[d]] = mapEdges[edge]
			}
		}
	}
	f.rows = cutRows(picture[:], span)
	return f.rows
}

func (f *Floor) mapLetter(p Point) byte {
	c := f.at(p)
	letter, capital := byte(view.Corridor), c.known == visited
	switch plot := f.Plot(p); {
	case plot != nil:
		letter, capital = view.Grass, plot.Searched
	case c.dark:
		letter = view.Darkness
	case c.room != 0:
		letter = view.Room
	}
	if capital {
		return letter - 'a' + 'A'
	}
	return letter
}

var featureMarks = [...]view.Mark{
	StairsUp:   {Kind: view.MarkUp, Name: "stairs up"},
	StairsDown: {Kind: view.MarkDown, Name: "stairs down"},
	Lift:       {Kind: view.MarkLift, Name: "lift to town"},
	Wellhead:   {Kind: view.MarkWell, Name: "well"},
	AntiMagic:  {Kind: view.MarkAntiMagic, Name: "anti-magic field"},
	Pit:        {Kind: view.MarkPit, Name: "pit"},
	Chute:      {Kind: view.MarkChute, Name: "chute"},
	Teleporter: {Kind: view.MarkTeleporter, Name: "teleporter"},
	Alarm:      {Kind: view.MarkAlarm, Name: "alarm"},
}

// String returns the feature's name for people, or "" for Nothing.
func (f Feature) String() string { return featureMarks[f].Name }

// Marks returns, in a new slice, the features, lairs and garden life that the party knows of.
func (f *Floor) Marks() []view.Mark {
	marks := make([]view.Mark, 0, 24)
	add := func(p Point, mark view.Mark) {
		mark.X, mark.Y = p.X, p.Y
		marks = append(marks, mark)
	}
	for i := range f.cells {
		if c := &f.cells[i]; c.feature != Nothing && c.knownFeature() != Nothing {
			add(pointAt(i), featureMarks[c.feature])
		}
	}
	for i := range f.Rooms {
		if room := &f.Rooms[i]; room.Lair() {
			add(room.Centre(), view.Mark{Kind: view.MarkLair, Name: room.Kind.Mark})
		}
	}
	if f.Garden == nil {
		return marks
	}
	for p := range f.Garden.Cells() {
		if !f.Known(p) {
			continue
		}
		if plot := f.Plot(p); plot.Occupied() || plot.Dug {
			add(p, plot.mark())
		}
		if p == f.Garden.Gardener {
			add(p, view.Mark{Kind: view.MarkGardener, Name: "gnome gardener", Family: "gnome"})
		}
	}
	return marks
}

func (p *Plot) mark() view.Mark {
	switch {
	case p.HasTree():
		return view.Mark{Kind: view.MarkTree, Name: p.Tree.Species.String(), Species: idOf(p.Tree.Species)}
	case p.Sleeper != garden.Nobody:
		return view.Mark{Kind: view.MarkSleeper, Name: "sleeping " + p.Sleeper.String(), Family: families[p.Sleeper], Species: idOf(p.Sleeper)}
	case p.Statue.WearsHat():
		return view.Mark{Kind: view.MarkStatue, Name: p.Statue.String() + " statue in a conical hat", Family: families[p.Statue]}
	case p.Statue != garden.Nobody:
		return view.Mark{Kind: view.MarkStatue, Name: p.Statue.String() + " statue", Family: families[p.Statue]}
	}
	return view.Mark{Kind: view.MarkHole, Name: "hole"}
}

var families = [...]view.Family{
	garden.Hobgoblin: "goblin", garden.Bugbear: "goblin",
	garden.Ogre: "giant", garden.OgreLord: "giant", garden.OgreOverlord: "giant",
	garden.Gnome: "gnome", garden.GnomeLord: "gnome", garden.GnomeKing: "gnome",
	garden.Gargoyle: "gargoyle", garden.WingedGargoyle: "gargoyle",
}

// idOf writes one of the rules' stable names as the view writes ids.
func idOf(species fmt.Stringer) string { return strings.ReplaceAll(species.String(), " ", "-") }
