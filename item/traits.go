package item

import "strings"

// Traits is a set of facts about a type, which decide the affixes that it can bear.
type Traits uint64

// The traits. Spiked gear is both [Weaponlike] and [Armorlike].
const (
	Weaponlike Traits = 1 << iota
	Armorlike
	Blunt
	Piercing
	Slashing
	LongReach
	Launcher
	Ammo    // fired from a launcher
	Missile // thrown by hand
	Returns
	Suit
	Shirt
	Robe
	Cloak
	Helmet
	Gloves
	PlainGauntlets
	Boots
	Bracers
	Shield
	HindersCasting
	Elven
	Orcish
	Demonic
)

var traitNames = [...]string{
	"weapon", "armor", "blunt", "piercing", "slashing", "long reach", "launcher", "ammo",
	"missile", "returns", "suit", "shirt", "robe", "cloak", "helmet", "gloves",
	"plain gauntlets", "boots", "bracers", "shield", "hinders casting", "elven", "orcish", "demonic",
}

// Has reports whether the set holds at least one of the others.
func (t Traits) Has(others Traits) bool { return t&others != 0 }

// String lists the traits, as in "weapon, slashing".
func (t Traits) String() string {
	var names []string
	for i, name := range traitNames {
		if t.Has(1 << i) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}
