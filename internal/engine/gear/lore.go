package gear

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/item"
)

// Lore is what one campaign knows about items.
type Lore struct {
	Rules  *def.Gear
	LastID int
	// Looks maps each type that is not yet known to what it looks like.
	Looks map[string]*def.Look
	// Artifacts names those that the party has seen, found or wished for.
	Artifacts []string
	// Party is nil for lore that is no campaign's.
	Party Beholder

	wardrobe wardrobe
	shelves  shelves
}

// A Beholder is the party, as far as it bears on what things are called and what they fetch.
type Beholder interface {
	// Haze is 0 for clear heads. Otherwise it picks the names that hallucination gives.
	Haze() int
	Deepest() int
}

// NewLore shuffles the looks of a new campaign.
func NewLore(rules *def.Gear, src *chance.Source) *Lore {
	l := &Lore{Rules: rules, Looks: map[string]*def.Look{}}
	unused := map[string][]*def.Look{}
	for _, s := range rules.Ordered {
		f := rules.Family(item.TypeNamed(s.Name))
		if f == "" {
			continue
		}
		// A family that runs out of looks shares them again, as bags do.
		if len(unused[f]) == 0 {
			unused[f] = slices.Clone(rules.FamilyLooks[f])
			chance.Shuffle(src, unused[f])
		}
		l.Looks[s.Name], unused[f] = unused[f][0], unused[f][1:]
	}
	return l
}

// Clone returns a copy that no change to the lore can reach.
func (l *Lore) Clone() Lore {
	return Lore{Rules: l.Rules, LastID: l.LastID, Looks: maps.Clone(l.Looks), Artifacts: slices.Clone(l.Artifacts)}
}

// Equal reports whether two lores would be stored alike.
func (l *Lore) Equal(other *Lore) bool {
	return l.LastID == other.LastID && maps.Equal(l.Looks, other.Looks) && slices.Equal(l.Artifacts, other.Artifacts)
}

// Check reports what is wrong with lore that came from a save.
func (l *Lore) Check() error {
	if l == nil || l.LastID < 0 {
		return errors.New("the lore of items is missing")
	}
	for name, look := range l.Looks {
		if !l.Rules.Has(name, "") || !slices.Contains(l.Rules.FamilyLooks[l.Rules.Family(item.TypeNamed(name))], look) {
			return errors.New("an item has a look that it cannot have")
		}
	}
	for _, name := range l.Artifacts {
		if item.ArtifactNamed(name) == nil {
			return fmt.Errorf("unknown artifact %q", name)
		}
	}
	return nil
}

// Item joins an item to the campaign's content.
func (l *Lore) Item(it item.Item) Item { return ItemOf(l.Rules, it) }

// New makes a thing of an item, identified: something bought, wished for or given.
func (l *Lore) New(it item.Item) *Thing {
	t := l.Found(it)
	l.Identify(t)
	return t
}

// Found makes a thing of an item that hides nothing but, perhaps, its type: garden
// produce, or an iron chain.
func (l *Lore) Found(it item.Item) *Thing {
	made := l.Item(it)
	if it.Kind().NaturalCharges.Max() == 0 || made.powerSpec().Daily {
		// The catalogue gives a lamp no charges, and an artifact's are not a wish's to name.
		made.Charges = made.NewCharges().Max()
	}
	t := NewThing(l.nextID(), State{Item: made, Known: true})
	t.Unseen = it.Artifact != ""
	return t
}

// Behold is the party's first good look at a thing. An artifact counts as made only from
// then, so one that lies unseen tells nothing and costs a wish nothing. If the party has
// come by the same artifact since, this one is only the item that it was made from.
func (l *Lore) Behold(t *Thing) {
	if !t.Unseen {
		return
	}
	t.Unseen = false
	l.Learn(t)
	if !slices.Contains(l.Artifacts, t.item.Artifact) {
		l.Artifacts = append(l.Artifacts, t.item.Artifact)
		return
	}
	t.Change(func(s *State) {
		s.Item.Artifact = ""
		s.Item.Charges = s.Item.NewCharges().Min()
	})
}

func (l *Lore) nextID() int {
	l.LastID++
	return l.LastID
}

// Knows reports whether the party knows a thing's type.
func (l *Lore) Knows(t *Thing) bool { return l.Looks[t.item.Type] == nil }

// Identified reports whether the party knows all about a thing.
func (l *Lore) Identified(t *Thing) bool { return t.known && l.Knows(t) }

// Learn makes a thing's type known, as using it does, and reports whether that is news.
func (l *Lore) Learn(t *Thing) bool {
	news := !l.Knows(t)
	delete(l.Looks, t.item.Type)
	return news
}

// Identify makes all about a thing known.
func (l *Lore) Identify(t *Thing) {
	l.Behold(t)
	l.Learn(t)
	t.makeKnown()
}

func pick[T any](src *chance.Source, choices []T, weight func(T) int) T {
	weights := make([]int, len(choices))
	for i, c := range choices {
		weights[i] = weight(c)
	}
	return choices[src.Pick(weights...)]
}
