package world

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/view"
)

// A Heap is the things that lie on one cell.
type Heap struct {
	At     maze.Point
	Things []*gear.Thing
	// A fresh heap is one that the party has not chosen to leave, so it is picked up at the first chance.
	Fresh bool
}

// HeapAt returns what lies on a cell of the party's floor, or nil.
func (w *World) HeapAt(p maze.Point) *Heap {
	heaps := w.Here().Heaps
	i := slices.IndexFunc(heaps, func(h *Heap) bool { return h.At == p })
	if i < 0 {
		return nil
	}
	if w.Rehearsing() && slices.Contains(w.shared[w.At.Floor-1].Heaps, heaps[i]) {
		heaps[i] = heaps[i].clone()
	}
	return heaps[i]
}

// HeapName names a heap's one thing, or counts its several.
func (w *World) HeapName(h *Heap) string {
	if len(h.Things) == 1 {
		return w.ItemName(h.Things[0])
	}
	return strconv.Itoa(len(h.Things)) + " items"
}

// Drop puts a thing on the party's cell.
func (w *World) Drop(t *gear.Thing) *Heap {
	h := w.HeapAt(w.At.Point)
	if h == nil {
		h = &Heap{At: w.At.Point}
		w.Here().Heaps = append(w.Here().Heaps, h)
	}
	gear.Pile(&h.Things, t)
	return h
}

// Spill is a thing falling to the floor against the party's will. In a fight, it is
// picked up again as soon as the fight is won.
func (w *World) Spill(t *gear.Thing) {
	if holder, _ := w.Party.Holding(t.ID); holder != nil {
		holder.Pack.Remove(t)
	}
	h := w.Drop(t)
	h.Fresh = h.Fresh || w.Fight != nil
}

// Stow gives a thing to whoever should carry it, and returns them, or nil if nobody has room.
func (w *World) Stow(t *gear.Thing) *party.Character {
	w.Lore.Behold(t)
	// Someone who has lost a weapon gets it back in hand.
	unarmed := w.Party.First(func(c *party.Character) bool {
		return c.Able() && c.Pack.In(gear.Hand) == nil && w.Lore.Identified(t) && !t.KnownCursed() &&
			t.Slot() == gear.Hand && !c.Kit().Naked && !c.Wearer().Clashes(t.Item()) && c.Pack.Fits(t) && c.Pack.CanEquip(c.Wearer(), t) == nil
	})
	c := cmp.Or(unarmed, w.Party.Bearer(t))
	if c == nil {
		return nil
	}
	if stack := c.Pack.Add(t); c == unarmed {
		w.Equip(c, stack)
	}
	return c
}

// PickUpLoot shares out finds. What nobody has room for is left on the floor.
func (w *World) PickUpLoot(things []*gear.Thing) {
	if w.Rehearsing() {
		return
	}
	for _, t := range things {
		w.Lore.Behold(t)
		name := w.Lore.A(t)
		if c := w.Stow(t); c != nil {
			w.Log.Add(event.Event{Kind: event.Loot, Tone: view.Good, Line: "{who} picks up {what}.", Who: c.Name, What: name})
			continue
		}
		w.Drop(t)
		w.Log.Add(event.Event{Kind: event.Loot, Line: "Nobody has room for {what}, so it stays on the floor.", What: name})
	}
}

// Bestow gives the party a thing that it must not lose. In town, with no floor to
// leave it on, it overfills a pack.
func (w *World) Bestow(c *party.Character, t *gear.Thing) {
	switch w.Lore.Behold(t); {
	case c.Pack.Add(t) != nil:
	case w.Below():
		w.PickUpLoot([]*gear.Thing{t})
	case w.Stow(t) == nil:
		c.Pack.Force(t)
	}
}

// TakeFromHeap picks up the things of this cell's heap that pass a test.
func (w *World) TakeFromHeap(test func(*gear.Thing) bool) {
	h := w.HeapAt(w.At.Point)
	taken := slices.DeleteFunc(slices.Clone(h.Things), func(t *gear.Thing) bool { return !test(t) })
	h.Things, h.Fresh = slices.DeleteFunc(h.Things, test), false
	w.PickUpLoot(taken)
	w.Here().Heaps = slices.DeleteFunc(w.Here().Heaps, func(h *Heap) bool { return len(h.Things) == 0 })
}

// TakeAll picks up what lies on the party's cell.
func (w *World) TakeAll() { w.TakeFromHeap(func(*gear.Thing) bool { return true }) }

// NoticeHeap picks up what is fresh on the party's cell.
func (w *World) NoticeHeap() {
	if h := w.HeapAt(w.At.Point); h != nil && h.Fresh {
		w.TakeAll()
		w.Halted = true
	}
}
