package world

import (
	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/view"
)

// Identify makes all about a thing known, and tells of it.
func (w *World) Identify(t *gear.Thing) {
	w.Say(event.Identify, view.Good, w.Lore.Reveal(t))
}

// Equip puts a thing from a member's pack on them.
func (w *World) Equip(c *party.Character, t *gear.Thing) {
	if t.Worn() != "" { // more of the same missiles have joined those in use
		w.Log.Add(event.Event{Kind: event.Item, Line: "{who} now has {what} in use.", Who: c.Name, What: w.Lore.A(t)})
		return
	}
	r, err := c.Pack.Equip(&w.Lore, c.Wearer(), t)
	if err != nil {
		w.Note(w.Lore.Blur(err.Error()))
		return
	}
	w.Report(c, event.Item, r)
	w.TellItem(c, "{who} now uses {what}.", t)
}

// HandOver moves a thing to a member who has room for it or is about to put it on, and returns the stack that it joins.
func (w *World) HandOver(from, to *party.Character, t *gear.Thing) *gear.Thing {
	if from == to {
		return t
	}
	from.Pack.Remove(t)
	stack := to.Pack.Pile(t)
	w.TellItem(to, "{who} takes {what}.", t)
	return stack
}

// TellItem tells of a change to a member's gear, and takes account of it.
func (w *World) TellItem(c *party.Character, line string, t *gear.Thing) {
	w.Log.Add(event.Event{Kind: event.Item, Line: line, Who: c.Name, What: w.Lore.The(t)})
}

// Shed takes off what no longer suits a member.
func (w *World) Shed(c *party.Character) {
	for _, t := range c.Pack.Shed(c.Wearer()) {
		w.TellItem(c, "{who} can no longer use {what}.", t)
	}
}

// Gift makes one of the campaign's set pieces, which the party knows at sight.
func (w *World) Gift(src *chance.Source, typeName string) *gear.Thing {
	t := w.Lore.Placed(src, typeName)
	w.Lore.Learn(t)
	return t
}

// Report logs what an act on a member's gear came to, and deals any damage.
func (w *World) Report(c *party.Character, kind event.Kind, r gear.Report) {
	tone := view.Tone("")
	if len(r.Destroyed) > 0 || r.Damage > 0 {
		tone = view.Bad
	}
	for _, line := range r.Lines {
		w.Say(kind, tone, w.Lore.Blur(line))
	}
	if r.Damage > 0 {
		c.Suffer(&w.Log, event.Event{Kind: event.Hurt, Line: "{who} takes {n}.", N: c.Softened(r.Damage)})
	}
}

// Things returns every thing in the campaign that is not inside another.
func (w *World) Things() (all []*gear.Thing) {
	for _, c := range w.Everyone() {
		all = append(all, c.Pack.Things()...)
	}
	for _, f := range w.Floors {
		for _, h := range f.Heaps {
			all = append(all, h.Things...)
		}
	}
	if w.Chest != nil {
		all = append(all, w.Chest.Things...)
	}
	if w.Fight != nil {
		all = append(all, w.Fight.Spoils...)
	}
	return all
}
