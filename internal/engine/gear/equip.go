package gear

import (
	"slices"

	"github.com/longodds/longodds/internal/base/bounds"
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/item"
	"github.com/longodds/longodds/rules/wizardry"
)

// A Slot is a place where gear is worn.
type Slot string

// The slots.
const (
	Hand    Slot = "weapon"
	Quiver  Slot = "quiver" // the ammunition to fire first
	Shield  Slot = "shield"
	Suit    Slot = "suit"
	Shirt   Slot = "shirt"
	Robe    Slot = "robe"
	Cloak   Slot = "cloak"
	Helm    Slot = "helm"
	Gloves  Slot = "gloves"
	Boots   Slot = "boots"
	Bracers Slot = "bracers"
	Belt    Slot = "belt"
	Amulet  Slot = "amulet"
	Ring    Slot = "ring"
	Orbit   Slot = "orbit" // an ioun stone
)

var slots = []Slot{Hand, Quiver, Shield, Suit, Shirt, Robe, Cloak, Helm, Gloves, Boots, Bracers, Belt, Amulet, Ring, Orbit}

func (s Slot) holds() int {
	if s == Ring {
		return 2
	}
	return 1
}

// Slot returns where an item is worn, or "" if it is only carried.
func (it Item) Slot() Slot {
	t, s := it.Kind(), it.spec()
	switch {
	case s.Slot != "":
		return Slot(s.Slot)
	case s.Ammo != "" && !t.Traits.Has(item.Launcher):
		return Quiver
	case t.Subtype == "helmet":
		return Helm
	case t.Class == item.Armor, t.Subtype == "belt":
		return Slot(t.Subtype)
	case t.Class == item.Ring, t.Class == item.Amulet:
		return Slot(t.Class)
	case t.Traits.Has(item.Weaponlike):
		return Hand
	}
	return ""
}

func (it Item) twoHanded() bool { return it.Kind().Hands > 1 }

// A Wearer is what gear needs to know about a character.
type Wearer struct {
	Class     wizardry.Class
	Alignment wizardry.Alignment
	Level     int // 0 for nobody in particular, who gets all that an item has
}

// Suits returns why the wearer's class or alignment rules an item out, or nil.
func (w Wearer) Suits(it Item) error {
	if !w.among(it.classes()) {
		return refuse("a %s cannot use %s.", w.Class, it.The())
	}
	if !w.fitsQuality(it) {
		return refuse("%s gear is not for the %s.", it.Quality, w.Alignment)
	}
	return nil
}

func (w Wearer) among(classes []wizardry.Class) bool {
	return classes == nil || slices.Contains(classes, w.Class)
}

// classes returns the classes that can put an item on, or nil for all of them.
func (it Item) classes() []wizardry.Class {
	if it.total(func(m *def.Modifier) int { return bounds.Count(m.AnyClass) }) > 0 {
		return nil
	}
	return it.rules.Kinds[it.spec().Kind]
}

func (w Wearer) fitsQuality(it Item) bool {
	if it.Quality == item.Normal {
		return true
	}
	q := it.rules.Facets.Qualities[it.Quality]
	return q == nil || q.Needs == nil || slices.Contains(q.Needs, w.Alignment)
}

// Clashes reports whether an item is of another alignment than the wearer. Putting
// on such an artifact curses it, so ask first.
func (w Wearer) Clashes(it Item) bool {
	a, aligned := it.alignment()
	return aligned && a != w.Alignment || !w.fitsQuality(it)
}

func (it Item) alignment() (_ wizardry.Alignment, aligned bool) {
	if it.Artifact == "" {
		return 0, false
	}
	i := slices.Index([]string{"lawful", "neutral", "chaotic"}, item.ArtifactNamed(it.Artifact).Alignment)
	return wizardry.Alignment(i), i >= 0
}

// CanEquip returns why the wearer cannot put a thing on, or nil. The thing may still
// be in the shop, or in another's pack.
func (p *Pack) CanEquip(w Wearer, t *Thing) error {
	if t.Slot() == "" {
		return refuse("that cannot be worn or wielded.")
	}
	if t.worn != "" && slices.Contains(p.load(), t) {
		return refuse("%s is already in use.", t.item.The())
	}
	if err := w.Suits(t.item); err != nil {
		return err
	}
	off := p.load().displaced(t)
	if i := slices.IndexFunc(off, (*Thing).Stuck); i >= 0 {
		return stuck(off[i])
	}
	if len(off) > p.Room()+1 {
		return refuse("the pack has no room for %s.", off[1].item.The())
	}
	return nil
}

// CanTakeAndEquip is [Pack.CanEquip] for a thing that may have to come into the pack first,
// where it frees no place for what it displaces.
func (p *Pack) CanTakeAndEquip(w Wearer, t *Thing) error {
	if err := p.CanEquip(w, t); err != nil || slices.Contains(p.load(), t) || stackFor(p.load(), t) != nil {
		return err
	}
	if off := p.load().displaced(t); len(off) > p.Room() {
		return refuse("the pack has no room for %s.", off[p.Room()].item.The())
	}
	return nil
}

func stuck(t *Thing) error { return refuse("%s is cursed, and will not come off.", t.item.The()) }

// displaced returns what must come off for a thing to go on.
func (things load) displaced(t *Thing) (off []*Thing) {
	slot := t.Slot()
	for _, worn := range things {
		if worn.worn == slot ||
			worn.worn == Shield && slot == Hand && t.item.twoHanded() ||
			worn.worn == Hand && slot == Shield && worn.item.twoHanded() {
			off = append(off, worn)
		}
	}
	switch {
	case slot != Ring:
		return off
	case len(off) < Ring.holds():
		return nil
	case off[0].Stuck():
		return off[1:]
	}
	return off[:1]
}

// Equip puts on a thing from the pack, in place of whatever is in its way. Wearing a
// thing identifies it.
func (p *Pack) Equip(l *Lore, w Wearer, t *Thing) (r Report, err error) {
	if !slices.Contains(p.load(), t) {
		return r, refuse("%s is not at hand.", l.The(t))
	}
	if err := p.CanEquip(w, t); err != nil {
		return r, err
	}
	if w.Clashes(t.item) {
		r.Say("%s will not serve the %s.", t.item.The(), w.Alignment)
		if p.CanCurse(t) {
			t.Change(func(s *State) { s.Item.Beatitude = item.Cursed })
		} else {
			r.Say("a ward turns its curse away.")
		}
	}
	if !l.Identified(t) {
		r.Lines = append(r.Lines, l.Reveal(t))
	}
	p.putOn(t)
	if t.Stuck() {
		r.Lines = append(r.Lines, stuck(t).Error())
	}
	return r, nil
}

func (p *Pack) putOn(t *Thing) {
	for _, off := range p.load().displaced(t) {
		off.wear("")
	}
	t.wear(t.Slot())
}

// CanUnequip returns why a thing cannot be taken off, or nil.
func (p *Pack) CanUnequip(t *Thing) error {
	switch {
	case t.worn == "":
		return refuse("that is not in use.")
	case t.Stuck():
		return stuck(t)
	case p.Room() == 0:
		return ErrFull
	}
	return nil
}

// Unequip takes a thing off, and keeps it in the pack.
func (p *Pack) Unequip(t *Thing) error {
	err := p.CanUnequip(t)
	if err == nil {
		t.wear("")
	}
	return err
}

// Shed takes off what no longer suits the wearer, after a change of class or alignment,
// and returns it. Cursed gear stays on. Nothing is lost: the pack may end up overfull.
func (p *Pack) Shed(w Wearer) (shed []*Thing) {
	for _, t := range p.load() {
		if t.worn != "" && !t.Stuck() && w.Suits(t.item) != nil {
			t.wear("")
			shed = append(shed, t)
		}
	}
	return shed
}

// Displaces reports whether putting a thing on would take anything off.
func (p *Pack) Displaces(t *Thing) bool { return p.load().displaced(t) != nil }
