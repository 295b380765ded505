package delve

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/longodds/longodds/internal/base/english"
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/encounter"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/internal/view"
)

// longestWalk bounds one command, so that none can run for ever.
const longestWalk = 4 * maze.Size * maze.Size

// Walker goes round fights that the party knows to be waiting: the momentous ones
// always, and the rest if it is wary.
func Walker(w *world.World, wary bool, goal *maze.Room) maze.Walker {
	f := w.Maze()
	way := maze.Walker{Seals: w.HasSeals()}
	shuns := func(r *maze.Room) bool {
		passable := r.Role == def.DragonRoom && way.Seals
		return r != goal && r.Lair() && !passable && (wary || encounter.Momentous(r))
	}
	for i := range f.Rooms {
		if shuns(&f.Rooms[i]) {
			way.Avoid = func(p maze.Point) bool { r := f.RoomAt(p); return r != nil && shuns(r) }
			break
		}
	}
	return way
}

// findRoute finds the way to a known cell: round every known fight if there is one.
func findRoute(w *world.World, to maze.Point) (maze.Route, bool) {
	f := w.Maze()
	if route, ok := f.RouteTo(w.At.Point, to, Walker(w, true, f.RoomAt(to))); ok {
		return route, true
	}
	return f.RouteTo(w.At.Point, to, Walker(w, false, f.RoomAt(to)))
}

// Follow walks a route until it ends or something needs the player, and reports whether the
// party can go on. It stops at a lair's door, unless the party stood facing it from the start.
func Follow(w *world.World, route maze.Route) bool {
	for _, d := range slices.Clone(route) { // the floor reuses a route's memory
		if (w.Walked > 0 || d != w.Facing) && encounter.LairBeyond(w, d) {
			stopAtLair(w, d)
			return false
		}
		w.Facing = d
		if forward(w); w.Interrupted() || w.Held() {
			return false
		}
	}
	return true
}

// frontier finds the way to whatever is new: round the lairs that have been passed by, if there is one.
func frontier(w *world.World) (maze.Route, bool) {
	f, way := w.Maze(), Walker(w, false, nil)
	if slices.ContainsFunc(f.Rooms, func(r maze.Room) bool { return r.Passed }) {
		round := way
		round.Avoid = func(p maze.Point) bool {
			r := f.RoomAt(p)
			return r != nil && r.Passed || way.Avoid != nil && way.Avoid(p)
		}
		if route, ok := f.Explore(w.At.Point, round); ok {
			return route, true
		}
	}
	return f.Explore(w.At.Point, way)
}

func offerExploring(w *world.World, m *world.Menu) {
	route, ok := frontier(w)
	if !ok {
		return
	}
	c := m.Act(w, view.DoExplore, "Explore", explore).WithKey("x")
	if route[0] == w.Facing && encounter.LairBeyond(w, w.Facing) {
		c.WithNote("into the lair")
		return
	}
	c.WithNote("until something happens").Stakes = func() []view.Odds { return unknownWalk(w, "It walks into the unknown") }
}

func unknownWalk(w *world.World, why string) []view.Odds {
	poisoned := func(c *party.Character) bool { return c.Poison > 0 }
	return world.UnknownStakes(why, len(w.Here().Clouds) > 0 || w.Party.First(poisoned) != nil)
}

// explore walks toward whatever is new, until something happens.
func explore(w *world.World) {
	for w.Walked < longestWalk {
		route, ok := frontier(w)
		if !ok {
			w.Note("There is nothing more to explore from here.")
			return
		}
		if !Follow(w, route) {
			return
		}
	}
}

// OfferTravel adds a choice to walk to a cell, if there is a way, and then to do anything more there.
func OfferTravel(w *world.World, m *world.Menu, id view.Do, label string, to maze.Point, then func(*world.World)) *world.Choice {
	route, ok := findRoute(w, to)
	if !ok {
		return &world.Choice{}
	}
	route = slices.Clone(route) // the floor reuses a route's memory
	c := m.Act(w, id, label, func(w *world.World) {
		if (Follow(w, route) || w.At.Point == to && canWalk(w)) && then != nil {
			then(w)
		}
	})
	if len(route) > 0 {
		c.WithNote(english.Count(len(route), "step"))
	}
	return c
}

// canWalk reports whether the party is in the maze and free to move.
func canWalk(w *world.World) bool {
	return w.Below() && w.Fight == nil && w.Chest == nil && !w.Held() && !w.Party.Beaten()
}

// ParseCell reads "x,y" or "x y".
func ParseCell(text string) (maze.Point, error) {
	fields := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",()", r) })
	if len(fields) == 2 {
		x, errX := strconv.Atoi(fields[0])
		y, errY := strconv.Atoi(fields[1])
		if p := (maze.Point{X: x, Y: y}); errX == nil && errY == nil && p.Inside() {
			return p, nil
		}
	}
	return maze.Point{}, fmt.Errorf("%.20q is not a cell: give x,y with each from 0 to %d", text, maze.Size-1)
}

// offerPointing adds the walk to a cell that the player points at, whose stakes come as a hint.
func offerPointing(w *world.World, m *world.Menu) {
	c := m.Ask(view.DoTravel, "Travel to a cell", view.InputCell, func(text string) error {
		walk, err := walkTo(w, text)
		if err == nil {
			walk(w)
		}
		return err
	}).WithKey("t")
	c.Stakes = func() []view.Odds {
		odds := unknownWalk(w, "It depends on the cell, whose odds show as you point at it")
		if len(odds) == 1 && w.Maze().KnowsOf(maze.Pit) {
			return world.UnknownStakes(odds[0].Label, true)
		}
		return odds
	}
	c.Hint = func(text string) view.Hint {
		walk, err := walkTo(w, text)
		if err != nil {
			return view.Hint{Error: err.Error()}
		}
		return view.Hint{Odds: w.Stakes(walk)}
	}
}

// walkTo returns the walk to a cell. A tree or a sleeper is walked up to and faced.
func walkTo(w *world.World, text string) (func(*world.World), error) {
	to, err := ParseCell(text)
	if err != nil {
		return nil, err
	}
	f, isGoal := w.Maze(), func(p maze.Point) bool { return p == to }
	if !f.Known(to) {
		return nil, fmt.Errorf("%s is not on the map yet", to)
	}
	route, ok := findRoute(w, to)
	if f.Blocked(to) {
		route, ok = RouteBeside(w, isGoal)
	}
	if !ok {
		return nil, errors.New("the party knows no safe way there")
	}
	route = slices.Clone(route)
	return func(w *world.World) {
		if Follow(w, route) {
			FaceAny(w, isGoal)
		}
	}, nil
}

// beside returns the heading from a cell to an open neighbour that passes a test.
func beside(w *world.World, from maze.Point, test func(maze.Point) bool) (maze.Dir, bool) {
	for d := maze.North; d <= maze.West; d++ {
		if w.Maze().Edge(from, d) == maze.Open && test(from.Step(d)) {
			return d, true
		}
	}
	return 0, false
}

// RouteBeside finds the way to the nearest cell that is next to one that passes a test.
func RouteBeside(w *world.World, test func(maze.Point) bool) (maze.Route, bool) {
	return w.Maze().RouteToNearest(w.At.Point, func(p maze.Point) bool { _, ok := beside(w, p, test); return ok }, Walker(w, true, nil))
}

// FaceAny turns the party to a neighbouring cell that passes a test, if one does.
func FaceAny(w *world.World, test func(maze.Point) bool) {
	if d, ok := beside(w, w.At.Point, test); ok {
		w.Face(d)
	}
}
