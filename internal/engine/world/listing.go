package world

import (
	"slices"

	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/view"
)

// A Detail is how much a list says of each thing.
type Detail int

// The details, each with all that is in the one before.
const (
	Brief Detail = iota
	WithFigures
	Described
)

// ItemViews shows each of some things in the same detail.
func (w *World) ItemViews(things []*gear.Thing, detail Detail) []view.Item {
	items := make([]view.Item, len(things))
	for i, t := range things {
		switch detail {
		case Brief:
			l := w.ItemFigures(t)
			items[i] = view.Item{ID: l.ID, Name: l.Name, Class: l.Class, Shape: l.Shape, Slot: l.Slot, Worn: l.Worn, Bag: l.Bag, Charges: l.Charges}
		case WithFigures:
			items[i] = w.ItemFigures(t)
		case Described:
			items[i] = w.ItemDetail(t)
		}
	}
	return items
}

// A listing is a pack as views show it. Every view has every pack, and few commands
// change any, so each is kept for as long as its things have the same labels.
type listing struct {
	labels []*view.Item
	items  [Described + 1][]view.Item
}

// PackView returns a character's things, worn gear first. The list must not be changed.
func (w *World) PackView(c *party.Character, detail Detail) []view.Item {
	if w.Party.Dazed() {
		return w.ItemViews(c.Pack.Sorted(), detail)
	}
	l, things := w.listings[c.ID], c.Pack.Things()
	if l == nil || !slices.EqualFunc(things, l.labels, func(t *gear.Thing, label *view.Item) bool { return w.Label(t) == label }) {
		l = new(listing)
		for _, t := range things {
			l.labels = append(l.labels, w.Label(t))
		}
		if w.listings == nil {
			w.listings = map[int]*listing{}
		}
		w.listings[c.ID] = l
	}
	if l.items[detail] == nil {
		l.items[detail] = w.ItemViews(c.Pack.Sorted(), detail)
	}
	return l.items[detail]
}
