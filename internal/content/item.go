package content

import (
	"fmt"
	"maps"
	"sync"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/item"
	"github.com/longodds/longodds/rules/wizardry"
)

// An Item is what a type of item, or an artifact, does in this game.
type Item struct {
	Modifier
	Name string `toml:"-"`

	Kind    string      `toml:"kind"`     // decides which classes can put it on; empty for all
	Slot    string      `toml:"slot"`     // where the catalogue does not tell
	Dice    chance.Dice `toml:"dice"`     // in place of the catalogue's damage
	Ammo    string      `toml:"ammo"`     // what a launcher fires, or what this is
	PerPlus Perks       `toml:"per_plus"` // a ring's, for each point of enchantment
	Tool    string      `toml:"tool"`     // "axe" or "pick"
	Holds   int         `toml:"holds"`    // stacks, for a bag
	// Treasure is good for nothing but its price.
	Treasure bool `toml:"treasure"`

	Use     *Power      `toml:"use"`
	Cursed  *Power      `toml:"cursed"`  // in place of Use, when cursed
	Charges chance.Dice `toml:"charges"` // of a new one, in place of the catalogue's
	Daily   bool        `toml:"daily"`   // its charges come back in town
}

// ItemNamed returns what a type does here, or nil if the dungeon has none.
func ItemNamed(name string) *Item { return itemIndex().named[name] }

// Items returns every type that the dungeon has, in the catalogue's order.
func Items() []*Item { return itemIndex().ordered }

// ArtifactNamed returns what an artifact adds to its type, or nil if the dungeon has none.
func ArtifactNamed(name string) *Item { return (*artifactTable())[name] }

type itemTable map[string]*Item

type itemsIndexed struct {
	named   itemTable
	ordered []*Item
}

var artifactTable = table("items/artifacts", func(t *itemTable) error {
	return t.prepare(func(name string) bool { return item.ArtifactNamed(name) != nil })
})

var itemIndex = sync.OnceValue(func() *itemsIndexed {
	index := &itemsIndexed{named: itemTable{}}
	for _, file := range []string{"weapons", "armor", "jewellery", "potions", "scrolls", "wands", "tools", "food"} {
		maps.Copy(index.named, *table("items/"+file, func(t *itemTable) error {
			return t.prepare(func(name string) bool { return item.TypeNamed(name) != nil })
		})())
	}
	for t := range item.Types() {
		if it := index.named[t.Name]; it != nil {
			index.ordered = append(index.ordered, it)
		}
	}
	return index
})

// usualWeight is the share of an item whose record names none.
const usualWeight = 10

func (t itemTable) prepare(inCatalogue func(string) bool) error {
	for name, it := range t {
		it.Name = name
		if it.Weight == 0 {
			it.Weight = usualWeight
		}
		if !inCatalogue(name) {
			return fmt.Errorf("the catalogue has no %q", name)
		}
		if it.Kind != "" && GearRules().Kinds[it.Kind] == nil {
			return fmt.Errorf("%s: unknown kind %q", name, it.Kind)
		}
		for _, p := range []*Power{it.Use, it.Cursed} {
			if p == nil {
				continue
			}
			if err := p.Check(); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return nil
}

// GearFigures are the figures that hold for all gear.
type GearFigures struct {
	// Armour counts in full up to FullArmor and by half beyond, and never passes MaxArmor.
	FullArmor int `toml:"full_armor"`
	MaxArmor  int `toml:"max_armor"`
	MaxCasts  int `toml:"max_casts"`
	// MaxPlus is the most that scrolls can enchant anything, before a layer's Limit.
	MaxPlus int `toml:"max_plus"`

	HolyDie      int         `toml:"holy_die"`
	Poison       chance.Dice `toml:"poison"`
	PoisonFades  int         `toml:"poison_fades"`  // on one hit in so many
	MissileBreak int         `toml:"missile_break"` // on one hit in so many

	Kinds map[string][]wizardry.Class `toml:"kinds"` // who can put each on
	Looks map[string][]string         `toml:"looks"` // for the things that go by their looks
}

// GearRules returns the figures that hold for all gear.
var GearRules = table("items/rules", func(*GearFigures) error { return nil })
