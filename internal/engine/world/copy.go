package world

import (
	"slices"

	"github.com/longodds/longodds/internal/engine/combat"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/rules/wizardry"
)

// Copy returns a world that can be played on without changing this one, for as long as
// this one does not change: a floor is shared until the copy asks for it.
func (w *World) Copy() *World {
	c := &World{State: w.State, Content: w.Content, Features: w.Features, Recall: w.Recall, shared: slices.Clone(w.Floors)}
	c.Party, c.Roster, c.Carried = w.Party.Clone(), w.Roster.Clone(), w.Carried.Clone()
	c.Fallen, c.Floors = slices.Clone(w.Fallen), slices.Clone(w.Floors)
	for i := range c.Fallen {
		c.Fallen[i].Character = party.Party{c.Fallen[i].Character}.Clone()[0]
	}
	c.Menus = slices.Clone(w.Menus)
	for i := range c.Menus {
		c.Menus[i].Draft = clonePointer(c.Menus[i].Draft)
	}
	c.Heirs, c.Species, c.Seals, c.Deeds = slices.Clip(w.Heirs), slices.Clone(w.Species), slices.Clip(w.Seals), slices.Clone(w.Deeds)
	c.Lore = w.Lore.Clone()
	c.Lore.Party = c
	c.Ledger, c.Gambles = w.Ledger.Clone(), w.Gambles.Clone()
	c.Job = clonePointer(w.Job)
	if c.Chest = clonePointer(w.Chest); c.Chest != nil {
		c.Chest.Things, c.Chest.Clues = cloneThings(w.Chest.Things), slices.Clip(w.Chest.Clues)
	}
	if c.Fight = clonePointer(w.Fight); c.Fight != nil {
		c.Fight.Fight, c.Fight.Spoils = new(combat.Fight), cloneThings(w.Fight.Spoils)
		c.Fight.CopyFrom(w.Fight.Fight)
	}
	return c
}

// A wings is the memory that one rehearsal after another is played in. A view needs a dozen.
type wings struct {
	world          World
	characters     [wizardry.PartySize]party.Character
	floors, shared []*Floor
	spare          [2]spareFloor // a walk may end on another floor
}

// A spareFloor is the memory for a copy's own floor.
type spareFloor struct {
	floor Floor
	maze  maze.Floor
}

// eventsKept is enough for most walks. A longer log would stay with each of a server's campaigns.
const eventsKept = 100

// understudy returns a copy for a rehearsal, which is good until the next. It borrows the
// party's packs and lore, so picks nothing up. An act that changes them calls [World.OwnGear].
func (w *World) understudy() *World {
	if w.wings == nil {
		w.wings = new(wings)
	}
	c := &w.wings.world
	cast, events := c.Party[:0], c.Log.Events[:0]
	if cap(events) > eventsKept {
		events = nil
	}
	w.wings.floors, w.wings.shared = append(w.wings.floors[:0], w.Floors...), append(w.wings.shared[:0], w.Floors...)
	*c = World{State: w.State, Content: w.Content, Features: w.Features, shared: w.wings.shared, spare: w.wings.spare[:]}
	c.Party, c.Log.Events = w.Party.Borrow(w.wings.characters[:], cast), events
	c.Floors, c.Menus, c.Chest, c.Deeds = w.wings.floors, slices.Clone(w.Menus), clonePointer(w.Chest), nil
	c.Roster, c.Species, c.Seals, c.Lore.Artifacts = slices.Clip(w.Roster), slices.Clip(w.Species), slices.Clip(w.Seals), slices.Clip(w.Lore.Artifacts)
	if c.Chest != nil {
		c.Chest.Things, c.Chest.Clues = nil, slices.Clip(c.Chest.Clues)
	}
	return c
}

// OwnGear gives a rehearsal packs and lore of its own.
func (w *World) OwnGear() {
	w.Lore = w.Lore.Clone()
	for _, c := range w.Party {
		c.OwnPack()
	}
}

// Floor returns a floor by its number, from 1. Only reading may go to Floors directly.
func (w *World) Floor(n int) *Floor {
	if f := w.Floors[n-1]; w.shared == nil || f != w.shared[n-1] {
		return f
	}
	return w.ownFloor(n)
}

func (w *World) ownFloor(n int) *Floor {
	if len(w.spare) == 0 {
		w.spare = make([]spareFloor, 1)
	}
	own, from := &w.spare[0], w.Floors[n-1]
	f := &own.floor
	w.spare = w.spare[1:]
	heaps := f.Heaps[:0]
	heaps = append(heaps, from.Heaps...)
	own.maze.CopyFrom(from.Maze)
	*f = *from
	f.Maze, f.Heaps, f.Clouds = &own.maze, heaps, slices.Clone(from.Clouds)
	w.Floors[n-1] = f
	if w.Rehearsing() {
		f.Maze.Forget()
		return f // few rehearsals touch a heap, so [World.HeapAt] copies each as it is wanted
	}
	for i, h := range f.Heaps {
		f.Heaps[i] = h.clone()
	}
	return f
}

func (h *Heap) clone() *Heap { return &Heap{At: h.At, Things: cloneThings(h.Things), Fresh: h.Fresh} }

func clonePointer[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}

func cloneThings(things []*gear.Thing) (clones []*gear.Thing) {
	for _, t := range things {
		clones = append(clones, t.Clone())
	}
	return clones
}
