package wizardry

import "github.com/longodds/longodds/chance"

// PartySize is the most members that a party can have.
const PartySize = 6

// BonusPoints rolls the points that a new character adds to the race's attributes.
func BonusPoints(src *chance.Source) int {
	points := src.Roll(chance.D(1, 4).Plus(6))
	for points < 20 && src.Chance(1, 11) {
		points += 10
	}
	return points
}

// StartingHP rolls a new character's hit points.
func StartingHP(src *chance.Source, class Class, vitality int) int {
	hp := class.facts().creationHP + VitalityHP(vitality)
	for range src.Count(2, 1, 2) {
		hp = 9 * hp / 10
	}
	return max(hp, 2)
}

// StartingAge rolls a new character's age.
func StartingAge(src *chance.Source) int { return 18*WeeksPerYear + src.IntN(300) }

// StartingGold rolls a new character's purse.
func StartingGold(src *chance.Source) int { return 90 + src.IntN(100) }

// StartingSpells returns the lower-case names of the spells that a new character or
// an heir knows.
func StartingSpells(class Class) []string {
	switch class {
	case Mage, Bishop:
		return []string{"halito", "katino"}
	case Priest:
		return []string{"dios", "badios"}
	}
	return nil
}

// ClassChangeAgeing rolls the weeks that a change of class takes. The character
// starts again at level 1 with [Race.Base], and keeps hit points and spells.
func ClassChangeAgeing(src *chance.Source) int { return 252 + WeeksPerYear*src.IntN(3) }

// ClassChangeSpells returns the lower-case names of the spells gained by changing to a class.
func ClassChangeSpells(class Class) []string {
	switch class {
	case Mage:
		return []string{"katino"}
	case Priest:
		return []string{"dios"}
	}
	return nil
}
