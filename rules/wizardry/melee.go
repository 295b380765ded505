package wizardry

import "github.com/longodds/longodds/chance"

// An Assailant is a monster in melee.
type Assailant struct {
	Level     int
	Attacks   []chance.Dice
	Poisons   bool
	Paralyses bool
	Stones    bool
	Beheads   bool // it has the critical ability
	Drain     int  // levels taken
}

// A Victim is the character that a monster strikes.
type Victim struct {
	Character   Character
	AC          int
	Asleep      bool
	PoisonProof bool
	StoneProof  bool
	DrainProof  bool
	Drained     bool // already in this combat, by a monster or by casting Haman or Mahaman
}

// A Wound is what a monster's attacks do together.
type Wound struct {
	Hits, Damage int
}

// Afflictions are what a monster's abilities add to a wound.
type Afflictions struct {
	Poisoned bool   // the poison level becomes AttackPoison
	Status   Status // the worst inflicted: OK, Paralysed, Stoned or Dead
	Drain    int    // levels lost
}

// A Mauling is the result of a monster's melee.
type Mauling struct {
	Wound
	Afflictions
}

// MeleePlace returns the place in the party that is struck when a monster picks one.
func MeleePlace(picked int) int { return max(picked, 0) % FrontRow }

// Melee rolls a monster's attacks and, if they do damage, its abilities.
func Melee(src *chance.Source, m Assailant, v Victim) Mauling {
	result := Mauling{Wound: MeleeWound(src, m, v)}
	if result.Damage > 0 {
		result.Afflictions = chance.Stage(src, func(src *chance.Source) Afflictions { return meleeAfflictions(src, m, v) })
	}
	return result
}

// MeleeWound rolls each of a monster's attacks.
func MeleeWound(src *chance.Source, m Assailant, v Victim) Wound {
	return chance.Fold(src, Wound{}, len(m.Attacks), func(src *chance.Source, w Wound, i int) Wound {
		if landed(src, 1, v.AC+m.Level) > 0 {
			w.Hits++
			w.Damage += doubled(max(src.Roll(m.Attacks[i]), 0), v.Asleep, false)
		}
		return w
	})
}

// meleeAfflictions tries each ability of a monster that has done damage.
func meleeAfflictions(src *chance.Source, m Assailant, v Victim) Afflictions {
	var a Afflictions
	a.Poisoned = m.Poisons && !v.PoisonProof && !Saves(src, v.Character, SaveDeath)
	if m.Paralyses && !Saves(src, v.Character, SaveDeath) {
		a.Status = Paralysed
	}
	if m.Stones && !v.StoneProof && !Saves(src, v.Character, SaveStone) {
		a.Status = Stoned
	}
	if !v.DrainProof && !v.Drained {
		a.Drain = m.Drain
	}
	if m.Beheads && !Saves(src, v.Character, SaveDeath) && src.Percent(min(2*m.Level, 50)+1) {
		a.Status = Dead
	}
	return a
}

// attackVerbs holds those for weapons, then those for teeth and claws. Wizardry III
// dropped "chops", "tears" and "gnaws".
var attackVerbs = [...]string{"swings", "thrusts", "stabs", "slashes", "rips", "bites", "claws"}

// AttackVerb rolls the word for a monster's attack. It changes nothing else.
func AttackVerb(src *chance.Source, class MonsterClass) string {
	const armed = 4
	switch class {
	case MonsterMythical, MonsterDragon, MonsterAnimal, MonsterInsect, MonsterEnchanted:
		return chance.OneOf(src, attackVerbs[armed:])
	case MonsterWere, MonsterUndead, MonsterDemon:
		return chance.OneOf(src, attackVerbs[:])
	}
	return chance.OneOf(src, attackVerbs[:armed])
}
