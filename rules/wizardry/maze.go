package wizardry

import "github.com/longodds/longodds/chance"

// Sight returns how many tiles the view reaches.
func Sight(lit bool) int {
	if lit {
		return 5
	}
	return 2
}

// SecretDoorSeen reports whether one look shows a secret door. A kick passes it, seen or not.
func SecretDoorSeen(src *chance.Source, lit bool) bool { return lit || src.Chance(1, 6) }

// PitDamage rolls what a pit does to one living member: 0 for one who avoids it.
func PitDamage(src *chance.Source, agility, floor int) int {
	if src.Chance(agility-floor+1, 25) {
		return 0
	}
	return src.Roll(chance.D(1, 5).Plus(5))
}

// Drowns rolls for one member of a party that Malor has dropped in the castle's moat.
func Drowns(src *chance.Source, agility int) bool { return src.Chance(24-agility, 25) }
