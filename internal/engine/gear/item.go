package gear

import (
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/item"
)

// Base is an item as the catalogue has it.
type Base = item.Item

// An Item is one of the catalogue's, with the content that says what it does in this game.
// It is comparable.
type Item struct {
	Base
	rules *def.Gear
}

// ItemOf joins an item to some content, which must have its type.
func ItemOf(rules *def.Gear, it item.Item) Item { return Item{it, rules} }

// EnchantsAs returns the sort of scroll that enchants an item, or "".
func (it Item) EnchantsAs() string {
	switch slot := it.Slot(); {
	case !it.Kind().Enchantable():
		return ""
	case slot == Hand, slot == Quiver:
		return "weapon"
	case it.Kind().Class == item.Armor:
		return "armor"
	}
	return "accessory"
}

// PlusLimit returns the most that scrolls can enchant an item.
func (it Item) PlusLimit() int {
	return min(it.Kind().SafeEnchant, it.rules.MaxPlus) + it.total(func(m *def.Modifier) int { return m.Limit })
}

func (it Item) spec() *def.Item { return it.rules.Types[it.Type] }

// layers yields the modifiers that make up an item.
func (it *Item) layers(yield func(*def.Modifier) bool) {
	facets := &it.rules.Facets
	// A type's own record allows for its usual material, except that silver always burns.
	material := it.Material
	if it.MadeOf() == item.Silver {
		material = item.Silver
	}
	var artifact *def.Modifier
	if a := it.rules.Artifacts[it.Artifact]; a != nil {
		artifact = &a.Modifier
	}
	for _, m := range [...]*def.Modifier{
		&it.spec().Modifier, facets.Qualities[it.Quality], facets.Materials[material],
		facets.Affixes[it.Prefix], facets.Affixes[it.Suffix], artifact, facets.Elements[it.Element],
	} {
		if m != nil && !yield(m) {
			return
		}
	}
}

// total adds up one figure over an item's layers.
func (it Item) total(figure func(*def.Modifier) int) (sum int) {
	for m := range it.layers {
		sum += figure(m)
	}
	return sum
}

func (it Item) one() Item {
	it.Quantity = 1
	return it
}
