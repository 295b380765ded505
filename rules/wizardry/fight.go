package wizardry

import "github.com/longodds/longodds/chance"

// An Attack is a character's fight action against one monster.
type Attack struct {
	Attacker Character
	Weapon   Weapon
	Target   Target
}

// A Weapon is what a character's gear adds to a fight. The zero value is bare hands.
type Weapon struct {
	Damage   chance.Dice
	ToHit    int
	Swings   int  // replaces the character's own, if higher
	Critical bool // it can kill outright, as a ninja can
	Favoured bool // it does double damage to the target's class
}

// A Target is the monster under attack.
type Target struct {
	AC     int
	Level  int
	Group  int // from 1; those further back are easier to hit
	Asleep bool
}

// A Blow is the result of a fight action.
type Blow struct {
	Hits     int
	Damage   int
	Critical bool // the monster dies, whatever the damage
}

// Fight rolls a whole fight action.
func Fight(src *chance.Source, a Attack) Blow {
	c, dice := a.Attacker, a.Weapon.Damage
	if dice == (chance.Dice{}) {
		dice = BareHands(c.Class)
	}
	hits := swingsLanded(src, max(Swings(c), a.Weapon.Swings), Skill(c)+a.Weapon.ToHit, a.Target)
	damage := doubled(hitDamage(src, hits, dice, c.Attributes[Strength]), a.Target.Asleep, a.Weapon.Favoured)
	deadly := damage > 0 && (c.Class == Ninja || a.Weapon.Critical)
	return Blow{Hits: hits, Damage: damage, Critical: deadly && critical(src, c.Level, a.Target.Level)}
}

// Skill returns a character's bonus to hit, from class, level and Strength.
func Skill(c Character) int {
	skill := 2 + c.Level/3
	if c.Class == Mage || c.Class == Thief || c.Class == Bishop {
		skill = c.Level / 5
	}
	return skill + StrengthToHit(c.Attributes[Strength])
}

// Swings returns how many times a character swings in one fight action.
func Swings(c Character) int {
	switch c.Class {
	case Fighter, Samurai, Lord:
		return min(1+c.Level/5, 10)
	case Ninja:
		return min(2+c.Level/5, 10)
	}
	return 1
}

// BareHands returns the damage of a hit with no weapon.
func BareHands(class Class) chance.Dice {
	if class == Ninja {
		return chance.D(2, 4)
	}
	return chance.D(2, 2)
}

// swingsLanded rolls how many swings land.
func swingsLanded(src *chance.Source, swings, skill int, t Target) int {
	return landed(src, swings, t.AC+skill+3*t.Group-1)
}

// landed is the roll to hit for both sides: never hopeless, and never certain.
func landed(src *chance.Source, swings, twentieths int) int {
	return src.Count(swings, clamp(twentieths, 1, 19), 20)
}

// hitDamage rolls the damage of so many hits, before any doubling.
func hitDamage(src *chance.Source, hits int, weapon chance.Dice, strength int) int {
	return max(src.Roll(weapon.Plus(StrengthDamage(strength)).Times(hits)), 0)
}

// doubled doubles damage against a sleeper, and again for a weapon that favours the target.
func doubled(damage int, asleep, favoured bool) int {
	if asleep {
		damage *= 2
	}
	if favoured {
		damage *= 2
	}
	return damage
}

// critical rolls for an outright kill, once for a fight action that did damage.
func critical(src *chance.Source, level, monsterLevel int) bool {
	return src.Chance(2*clamp(level, 0, 25)*(24-monsterLevel), 100*35)
}
