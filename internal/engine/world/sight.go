package world

import (
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/view"
	"github.com/longodds/longodds/rules/wizardry"
)

// AntiMagic reports whether the party stands where no spell works.
func (w *World) AntiMagic() bool { return w.Below() && w.Maze().Feature(w.At.Point) == maze.AntiMagic }

// InGarden reports whether the party stands on grass.
func (w *World) InGarden() bool { return w.Below() && w.Maze().Plot(w.At.Point) != nil }

// Position returns the party's place and heading, for a client.
func (w *World) Position() view.Position {
	return view.Position{Floor: w.At.Floor, X: w.At.X, Y: w.At.Y, Facing: int(w.Facing)}
}

// Face turns the party, which takes no time.
func (w *World) Face(d maze.Dir) {
	w.Facing = d
	w.Log.Add(event.Event{Kind: event.Turn, At: w.Position()})
	w.Look()
}

// Lit reports whether the party has light.
func (w *World) Lit() bool { return w.Light > 0 || w.Party.Has(def.Radiance) }

// Sight returns how many cells ahead the party can see.
func (w *World) Sight() int { return w.sight(w.Lit()) }

func (w *World) sight(lit bool) int {
	if w.Maze().Dark(w.At.Point) {
		return 0
	}
	return wizardry.Sight(lit)
}

// Look maps what the party can see, and gives it a chance at each secret door in view.
func (w *World) Look() {
	f, lit := w.Maze(), w.Lit()
	sight := w.sight(lit)
	if w.Party.Has(def.Searching) {
		f.Reveal(w.At.Point, 1, true)
	}
	if !w.Rehearsing() { // which has forgotten them all
		w.glimpseDoors(sight, lit)
	}
	f.Look(w.At.Point, w.Facing, sight, lit)
}

func (w *World) glimpseDoors(sight int, lit bool) {
	for _, side := range w.Maze().HiddenDoors(w.At.Point, w.Facing, sight) {
		if wizardry.SecretDoorSeen(&w.Dice.Maze, lit) {
			w.FindDoor(side)
		}
	}
}

// FindDoor puts a secret door on the map, if there is one to find, and tells of it.
func (w *World) FindDoor(side maze.Side) {
	if w.Maze().FindDoor(side) {
		w.Say(event.SecretDoor, view.Good, "You find a secret door.")
	}
}
