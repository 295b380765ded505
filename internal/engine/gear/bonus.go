package gear

import (
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/item"
	"github.com/longodds/longodds/rules/wizardry"
)

// A Bonus is the sum of some perks.
type Bonus struct {
	Armor   int // taken off AC
	ToHit   int
	Swings  int // replaces the character's own, if higher; the Speed trait comes on top
	Healing int // of the best item only
	Fortune int
	HP      int // added to the maximum
	Casts   int // added at each spell level that the character can cast
	Traits  def.Trait
	Wards   def.Foes // Wizardry's class protection

	damage         int // ends up in the weapon's dice
	raises, floors wizardry.Attributes
}

// Attributes returns a character's attributes with the gear on. They stay within
// Wizardry's range: strength beyond 18 shows up as to-hit and damage.
func (b Bonus) Attributes(own wizardry.Attributes) wizardry.Attributes {
	for i := range own {
		own[i] = min(max(own[i]+b.raises[i], b.floors[i], min(own[i], wizardry.MinAttribute)), wizardry.MaxAttribute)
	}
	return own
}

// OnAttributes returns only what the bonus does to attributes.
func (b Bonus) OnAttributes() Bonus { return Bonus{raises: b.raises, floors: b.floors} }

func (b *Bonus) add(o Bonus) {
	b.Armor += o.Armor
	b.ToHit += o.ToHit
	b.damage += o.damage
	b.Fortune += o.Fortune
	b.HP += o.HP
	b.Casts += o.Casts
	b.Swings, b.Healing = max(b.Swings, o.Swings), max(b.Healing, o.Healing)
	b.Traits |= o.Traits
	b.Wards |= o.Wards
	for i := range b.raises {
		b.raises[i] += o.raises[i]
		b.floors[i] = max(b.floors[i], o.floors[i])
	}
}

// grant adds perks, with their figures multiplied.
func (b *Bonus) grant(p *def.Perks, times int) {
	o := Bonus{
		Armor: p.Armor * times, ToHit: p.ToHit * times, damage: p.Damage * times,
		Fortune: p.Fortune * times, HP: p.HP * times, Casts: p.Casts * times,
		Swings: p.Swings, Healing: p.Healing,
		Traits: union(p.Traits), Wards: union(p.Wards), floors: p.Floors.Attributes(),
	}
	for i, raise := range p.Raises.Attributes() {
		o.raises[i] = raise * times
	}
	b.add(o)
}

func union[T def.Trait | def.Foes](members []T) (set T) {
	for _, m := range members {
		set |= m
	}
	return set
}

// protections are the traits that, by Wizardry's rule, work from the pack.
const protections = def.ResistsFire | def.ResistsCold | def.ResistsShock |
	def.ResistsPoison | def.StoneWard | def.DrainWard

// fromPack returns the part of a bonus that needs no wearing.
func (b Bonus) fromPack() Bonus {
	return Bonus{Healing: b.Healing, Wards: b.Wards, Traits: b.Traits & protections}
}

// strayAim is lost by a cursed missile: in twentieths, GnollHack's one throw in seven.
const strayAim = 3

// bonus returns what an item gives while it is in use.
func (it Item) bonus() (b Bonus) {
	traits, slot := it.Kind().Traits, it.Slot()
	weapon, armor := slot == Hand || slot == Quiver, traits.Has(item.Armorlike)
	for m := range it.layers {
		b.grant(&m.Gives, 1)
		if weapon || traits.Has(item.Weaponlike) {
			b.grant(&m.Weapon, 1)
		}
		if armor {
			b.grant(&m.Armor, 1)
		}
		if slot == Suit {
			b.grant(&m.Suit, 1)
		}
	}
	b.grant(&it.spec().PerPlus, it.Enchantment)
	switch {
	case armor:
		b.Armor += it.Enchantment - min(it.Erosion.Worst(), max(b.Armor, 0))
	case weapon:
		b.ToHit += it.Enchantment
		b.damage += it.Enchantment - it.Erosion.Worst()
	}
	if it.Beatitude == item.Cursed {
		b.Fortune = min(b.Fortune, -b.Fortune)
		if it.isMissile() {
			b.ToHit -= strayAim
		}
	}
	return b
}
