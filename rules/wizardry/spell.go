package wizardry

import "github.com/longodds/longodds/chance"

// spellLands reports whether a damage spell gets past a monster's spell resistance,
// in percent. The original rolls it twice.
func spellLands(src *chance.Source, resistance int) bool {
	return src.Count(2, resistance, 100) == 0
}

// ResistedDice returns the dice of a group spell against a target that resists its
// element. Spells with one target ignore such resistance.
func ResistedDice(dice chance.Dice) chance.Dice {
	dice.Count = min(dice.Count, dice.Count/2+1)
	return dice
}

// SpellDamage rolls a damage spell against one target. Characters have no spell resistance.
func SpellDamage(src *chance.Source, dice chance.Dice, resistance int, resistsElement bool) int {
	if !spellLands(src, resistance) {
		return 0
	}
	if resistsElement {
		dice = ResistedDice(dice)
	}
	return src.Roll(dice)
}

// overcomes is the contest of levels behind Katino, Manifo, Montino and Badi. The
// monster resists so many times in 20, but no fewer than least.
func overcomes(src *chance.Source, resists, least int) bool {
	return !src.Chance(max(resists, least), 20)
}

// Katino reports whether one monster falls asleep. It does nothing to a monster
// without the weakness that the original calls SLEEP.
func Katino(src *chance.Source, casterLevel, monsterLevel int, canSleep bool) bool {
	return canSleep && Manifo(src, casterLevel, monsterLevel)
}

// Manifo reports whether one monster of any kind falls asleep.
func Manifo(src *chance.Source, casterLevel, monsterLevel int) bool {
	return overcomes(src, 10+monsterLevel-casterLevel, 1)
}

// Montino returns the rounds for which one monster is silenced, or 0 if it resists.
func Montino(src *chance.Source, casterLevel, monsterLevel int) int {
	return silence(src, overcomes(src, 8+monsterLevel-casterLevel, 1))
}

func silence(src *chance.Source, takesHold bool) int {
	if !takesHold {
		return 0
	}
	return src.Roll(chance.D(1, 4).Plus(1))
}

// Badi reports whether a monster dies.
func Badi(src *chance.Source, casterLevel, monsterLevel int) bool {
	return overcomes(src, 10+monsterLevel-casterLevel, 5)
}

// Lakanito reports whether one monster suffocates.
func Lakanito(src *chance.Source, monsterLevel int) bool { return !src.Percent(6 * monsterLevel) }

// Makanito reports whether one monster dies. There is no roll.
func Makanito(monsterLevel int, class MonsterClass) bool {
	return monsterLevel <= 7 && class != MonsterUndead
}

// Mabadi returns the hit points left to its target, or 0 if spell resistance, in
// percent, stops it. A character has no such resistance.
func Mabadi(src *chance.Source, resistance int) int {
	if src.Percent(resistance) {
		return 0
	}
	return src.Roll(chance.D(1, 8))
}

// KatinoOnCharacter reports whether a monster's Katino puts a character of some level to sleep.
func KatinoOnCharacter(src *chance.Source, level int) bool { return !src.Percent(20 * level) }

// MontinoOnCharacter returns the rounds for which a character is silenced, or 0 after a save.
func MontinoOnCharacter(src *chance.Source, c Character) int {
	return silence(src, !Saves(src, c, SaveSpell))
}

// BadiOnCharacter reports whether a monster's Badi kills a character of some level.
func BadiOnCharacter(src *chance.Source, level int) bool { return !src.Percent(10 * level) }

// Milwa rolls the moves of light that a cast adds.
func Milwa(src *chance.Source, inCombat bool) int {
	if inCombat {
		return src.Roll(chance.D(1, 15).Plus(14))
	}
	return src.Roll(chance.D(1, 15).Plus(29))
}

// Lomilwa returns the moves of light after a cast, whatever there were before.
func Lomilwa(inCombat bool) int {
	if inCombat {
		return 32_000
	}
	return 10_000
}

// Latumapic returns the steps for which every group is identified after a cast.
func Latumapic(inCombat bool) int {
	if inCombat {
		return 32_767
	}
	return 10_000
}

// Loktofeit reports whether the party escapes to town, without its equipment and gold.
func Loktofeit(src *chance.Source, casterLevel int) bool { return src.Percent(min(65+casterLevel, 96)) }
