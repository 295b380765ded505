// Package world is the state that the features of a campaign share, and the small acts on
// it that most of them need: opening a menu, passing a turn, picking something up.
//
// A [Feature] adds its menus, rooms and verbs. Features import this package and those
// below them, and reach the ones above only through the hooks that a Feature declares.
package world

import (
	"strings"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/base/bounds"
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/view"
)

// A World is one campaign in play. It is not safe for concurrent use.
type World struct {
	State
	Content  *def.Content
	Features *Features

	// Recall finds a few other campaigns with some text in their names, if there are any to find.
	Recall func(search string) []Estate

	// These are of the command in hand. Halted ends one of many steps, because
	// something needs the player.
	Log    event.Log
	Halted bool
	Walked int // cells
	// These are of a fight that has ended: its leader, and any study of its door.
	Fought  *def.Species
	Studied Sample

	// Staged marks a copy that [World.Stage] made, on which nothing follows a fight.
	Staged bool

	Stealthy bool // as the party was when it began
	choking  bool

	shared    []*Floor // of a copy: the floors as they were
	rehearsal *rehearsal
	wings     *wings
	spare     []spareFloor
	listings  map[int]*listing // by member
	labels    map[*gear.Thing]*label
}

// New returns the world of a new campaign, before its floors are built or its party made.
func New(c *def.Content, features *Features, o Options) *World {
	w := &World{State: State{Options: o, Floors: make([]*Floor, len(c.Floors))}, Content: c, Features: features}
	w.Dice = Dice{*w.Stream("town"), *w.Stream("maze"), *w.Stream("combat"), *w.Stream("loot"), *w.Stream("magic")}
	w.Lore = *gear.NewLore(&c.Gear, w.Stream("looks"))
	w.Lore.Party = w
	return w
}

// Resume returns the world of a stored campaign.
func Resume(c *def.Content, features *Features, state *State) *World {
	w := &World{State: *state, Content: c, Features: features}
	w.Lore.Party = w
	return w
}

// Begin readies the world for a command.
func (w *World) Begin() {
	w.Log.Events, w.Halted, w.Walked, w.Stealthy = w.Log.Events[:0], false, 0, w.Party.Has(def.Stealth)
	w.Fought, w.Studied = nil, Sample{}
}

// Say logs a finished sentence.
func (w *World) Say(kind event.Kind, tone view.Tone, text string) { w.Log.Say(kind, tone, text) }

// Note logs a sentence about something that changed little.
func (w *World) Note(text string) { w.Say(event.Note, "", text) }

// Tale tells a piece of the story, and stops the party to hear it.
func (w *World) Tale(kind event.Kind, text string) {
	w.Say(kind, view.Story, text)
	w.Halted = true
}

// Stream returns one of the campaign's generators at its start.
func (w *World) Stream(name string) *chance.Source {
	return chance.New(strings.ToLower(w.Options.Seed), name)
}

// Below reports whether the party is in the maze.
func (w *World) Below() bool { return w.At.Floor > 0 }

// Here returns the party's floor. It needs the party to be below, as Maze, Level and Room do.
func (w *World) Here() *Floor { return w.Floor(w.At.Floor) }

// Level returns the content of the party's floor.
func (w *World) Level() *def.Floor { return w.Content.Floor(w.At.Floor) }

// Room returns the room that the party is in, or nil.
func (w *World) Room() *maze.Room { return w.Maze().RoomAt(w.At.Point) }

// Maze returns the maze of the party's floor.
func (w *World) Maze() *maze.Floor { return w.Here().Maze }

// Moment returns the occasion, as powers know it.
func (w *World) Moment() def.When {
	switch {
	case w.Fight != nil:
		return def.InCombat
	case w.Chest != nil:
		return def.AtChest
	case w.Below():
		return def.InMaze
	}
	return def.InTown
}

// Earn adds to the party's gold.
func (w *World) Earn(gold int) { w.Gold = min(w.Gold+gold, bounds.Vast) }
