package world

import (
	"github.com/longodds/longodds/internal/base/bounds"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/view"
	"github.com/longodds/longodds/item"
)

// ItemName returns a thing's name as the party sees it, which hallucination scrambles.
func (w *World) ItemName(t *gear.Thing) string {
	if w.Party.Dazed() {
		return w.Lore.Name(t)
	}
	return w.Label(t).Name
}

// Haze is 0 unless the party is hallucinating, and then differs from turn to turn.
func (w *World) Haze() int { return bounds.Count(w.Party.Dazed()) * (w.Turn + 1) }

// A label is a thing's name and figures. They are slow to work out and are wanted on
// every screen of the packs, so each is kept until the thing's face changes.
type label struct {
	face face
	view.Item
}

// A face is all that a thing's label and its description depend on.
type face struct {
	changes, id, contents, depth int
	issued, unseen               bool
	deepest, unlearned           int // floors; types, of which there are only ever fewer
}

// labelsKept is several times what a party can carry.
const labelsKept = 512

// Label returns a thing as a party with clear heads sees it. It must not be changed.
func (w *World) Label(t *gear.Thing) *view.Item {
	now := face{t.Changes(), t.ID, len(t.Contents), t.Depth, t.Issued, t.Unseen, w.Deepest(), len(w.Lore.Looks)}
	if l := w.labels[t]; l != nil && l.face == now {
		return &l.Item
	}
	if w.labels == nil || len(w.labels) >= labelsKept {
		w.labels, w.listings = map[*gear.Thing]*label{}, nil
	}
	it := t.Item()
	if t.Unseen {
		it = t.Seen()
	}
	l := &label{now, view.Item{
		ID: t.ID, Name: w.Lore.SoberName(t), Class: string(t.Kind().Class), Shape: ShapeOf(it), Slot: string(t.Slot()), Worn: t.Worn() != "",
		Quantity: it.Quantity, Identified: w.Lore.Identified(t), Cursed: t.KnownCursed(), Price: w.Lore.SalePrice(t),
	}}
	if w.Lore.Knows(t) {
		l.Type, l.Effects, l.Bag = it.Type, VerbsOf(t.Presumed()), t.Capacity() > 0 && !t.Bites()
		l.Charges = ChargesOf(it)
		AddFacets(&l.Item, t.Presumed())
	}
	w.labels[t] = l
	return &l.Item
}

// ItemFigures returns a thing with its figures.
func (w *World) ItemFigures(t *gear.Thing) view.Item {
	v := *w.Label(t)
	if w.Party.Dazed() {
		v.Name, v.Type, v.Effects, v.Charges = w.ItemName(t), "", nil, nil
		v.Shape, v.Quality, v.Element, v.Artifact, v.Ammo = "", "", "", "", ""
	}
	return v
}

// VerbsOf lists the verbs of an item's power.
func VerbsOf(it gear.Item) (verbs []string) {
	if p := it.Power(); p != nil {
		for _, e := range p.Effects {
			verbs = append(verbs, e.Do)
		}
	}
	return verbs
}

// ItemDetail returns a thing with its figures and its description.
func (w *World) ItemDetail(t *gear.Thing) view.Item {
	v := w.ItemFigures(t)
	if !w.Party.Dazed() {
		v.Description = w.Lore.Describe(t)
	}
	return v
}

// AddFacets fills in what sets an item apart from others of its type.
func AddFacets(v *view.Item, it gear.Item) {
	v.Blessed, v.Enchantment, v.Artifact, v.Ammo = it.Beatitude == item.Blessed, it.Enchantment, it.Artifact, it.Ammo()
	v.Quality, v.Element = string(it.Quality), string(it.Element)
}

// ChargesOf returns the charges of an item that has any to count, or nil.
func ChargesOf(it gear.Item) *int {
	if !it.Charged() {
		return nil
	}
	return new(max(it.Charges, 0))
}

// ShapeOf returns the kind of a weapon, a tool or a food, which anyone can see without identifying it.
func ShapeOf(it gear.Item) string {
	if t := it.Kind(); t.Class == item.Weapon || t.Class == item.Tool || t.Class == item.Food {
		return t.Subtype
	}
	return ""
}
