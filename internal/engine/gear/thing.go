package gear

import (
	"errors"
	"fmt"
	"iter"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/base/english"
	"github.com/longodds/longodds/item"
)

// A Thing is one stack of items in a campaign. All that its owner's [Kit] depends on is in
// its [State], which only [Thing.Change] can alter.
type Thing struct {
	ID       int
	Contents []*Thing
	// Issued marks what the town gave a recruit for nothing, and so will not buy back.
	Issued bool
	// Depth is the floor whose loot rule made it, or 0.
	Depth int
	// Unseen marks an artifact that the party has yet to lay hands on. See [Lore.Behold].
	Unseen bool

	item  Item
	known bool
	worn  Slot

	changes int
	holder  *lining // of the pack that it is in; nil in a bag or a heap
	summed  *sums
}

// A State is what a thing is, and how it is held.
type State struct {
	Item Item
	// Known says that the party knows its beatitude and enchantment. Whether it
	// knows the type is a matter of [Lore].
	Known bool
	Worn  Slot
}

// NewThing returns a thing that is in no pack.
func NewThing(id int, s State) *Thing {
	return &Thing{ID: id, item: s.Item, known: s.Known, worn: s.Worn}
}

// Change alters the thing, and lets the pack that holds it know.
func (t *Thing) Change(change func(*State)) {
	s := State{t.item, t.known, t.worn}
	change(&s)
	if s.Item != t.item {
		t.summed = nil
	}
	t.item, t.known, t.worn = s.Item, s.Known, s.Worn
	if t.changes++; t.holder != nil {
		t.holder.changes++
	}
}

// Changes counts the times that the thing's [State] has been changed.
func (t *Thing) Changes() int { return t.changes }

func (t *Thing) wear(slot Slot) {
	if t.worn != slot {
		t.Change(func(s *State) { s.Worn = slot })
	}
}

func (t *Thing) makeKnown() {
	if !t.known {
		t.Change(func(s *State) { s.Known = true })
	}
}

// Item returns what the thing truly is.
func (t *Thing) Item() Item { return t.item }

// Known reports whether the party knows the thing's beatitude and enchantment.
func (t *Thing) Known() bool { return t.known }

// Worn returns where the thing is being worn, or "".
func (t *Thing) Worn() Slot { return t.worn }

// A Report tells what an act on gear came to.
type Report struct {
	Lines     []string // sentences for the log
	Destroyed []*Thing // gone for good, with their contents
	Damage    int      // to whoever did it
}

// Say adds a sentence to the report.
func (r *Report) Say(format string, args ...any) {
	r.Lines = append(r.Lines, english.Capital(fmt.Sprintf(format, args...)))
}

// Stuck reports whether a curse holds the thing on its wearer.
func (t *Thing) Stuck() bool { return t.worn != "" && t.item.Beatitude == item.Cursed }

// KnownCursed reports whether the party knows that the thing is cursed.
func (t *Thing) KnownCursed() bool { return t.known && t.item.Beatitude == item.Cursed }

// Presumed returns the item with what the party does not know of it taken to be ordinary.
func (t *Thing) Presumed() Item {
	it := t.item
	if !t.known {
		it.Beatitude, it.Enchantment = item.Uncursed, 0
	}
	return it
}

// Clone returns a copy that no change to the thing can reach.
func (t *Thing) Clone() *Thing {
	c := *t
	c.Contents, c.holder, c.changes = cloneAll(t.Contents), nil, 0
	return &c
}

func cloneAll(things []*Thing) (clones []*Thing) {
	for _, t := range things {
		clones = append(clones, t.Clone())
	}
	return clones
}

// Walk yields each of the things, and after each bag whatever is inside it.
func Walk(things ...*Thing) iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) { walk(things, yield) }
}

func walk(things []*Thing, yield func(*Thing) bool) bool {
	for _, t := range things {
		if !yield(t) || !walk(t.Contents, yield) {
			return false
		}
	}
	return true
}

// Check reports what is wrong with a thing that came from a save.
func (t *Thing) Check() error { return t.check(1) }

func (t *Thing) check(depth int) error {
	if t == nil {
		return errors.New("an item is missing")
	}
	if err := t.item.Validate(); err != nil {
		return err
	}
	switch {
	case !t.item.rules.Has(t.item.Type, t.item.Artifact):
		return fmt.Errorf("the dungeon has no %s", t.item.Name())
	case t.Depth < 0 || t.Unseen && t.item.Artifact == "":
		return fmt.Errorf("%s cannot have been found so", t.item)
	case t.ID < 1:
		return fmt.Errorf("%s has no id", t.item)
	case t.worn != "" && (depth > 1 || t.worn != t.Slot()):
		return fmt.Errorf("%s cannot be worn as %q", t.item, t.worn)
	case len(t.Contents) > t.Capacity():
		return fmt.Errorf("%s cannot hold %d stacks", t.item, len(t.Contents))
	case t.Capacity() > 0 && depth > MaxNesting:
		return fmt.Errorf("bags are nested more than %d deep", MaxNesting)
	}
	for _, inner := range t.Contents {
		if err := inner.check(depth + 1); err != nil {
			return err
		}
	}
	return nil
}

// mergesWith reports whether two things can be one stack. Unidentified things never
// merge, since that would tell the party that they are alike.
func (t *Thing) mergesWith(other *Thing) bool {
	return t != other && t.known && other.known && t.Issued == other.Issued && t.item.StacksWith(other.item.Base) &&
		(t.worn == "" || t.item.isMissile())
}

// Possible reports whether a rule can come out true. A rule too large to solve might.
func Possible(rule func(*chance.Source) bool) bool {
	dist, err := chance.Solve(rule)
	return err != nil || !dist.Of(true).Impossible()
}
