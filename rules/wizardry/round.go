package wizardry

import "github.com/longodds/longodds/chance"

// FrontRow is how many places at the head of the party can fight and be struck in melee.
const FrontRow = 3

// ParryBonus is what parrying takes off armour class for the round.
const ParryBonus = 2

// IdentifiedGroup rolls a member's look at the enemy as a round starts. It returns the
// number of the group revealed, which the fight may not have, or 0 for none.
func IdentifiedGroup(src *chance.Source, c Character) int {
	if !src.Chance(c.Attributes[IQ]+c.Attributes[Piety]+c.Level, 99) {
		return 0
	}
	return 1 + src.IntN(MaxGroups)
}

// Initiative rolls when a character acts. Lower is sooner, and the party wins ties.
func Initiative(src *chance.Source, agility int) int {
	return clamp(src.IntN(10)+AgilityInitiative(agility), 1, 10)
}

// MonsterInitiative rolls when a monster acts.
func MonsterInitiative(src *chance.Source) int { return src.Roll(chance.D(1, 8).Plus(1)) }

// TargetPlace returns which monster of a group is hit from a place in the party.
// It is 0 for a place below 0 or an empty group.
func TargetPlace(place, groupSize int) int { return max(place, 0) % max(groupSize, 1) }

// dispelling holds the level at which a class can dispel, and its handicap in percent.
var dispelling = [len(classes)]struct{ from, handicap int }{
	Priest: {from: 1}, Bishop: {from: 4, handicap: 20}, Lord: {from: 9, handicap: 40},
}

// CanDispel reports whether a character can try to dispel the undead.
func CanDispel(class Class, level int) bool {
	from := dispelling[classNames.Must(class)].from
	return from > 0 && level >= from
}

// Dispels rolls for one undead monster whose status is OK. It gives no experience.
func Dispels(src *chance.Source, c Character, monsterLevel int) bool {
	return CanDispel(c.Class, c.Level) && src.Percent(50+5*c.Level-10*monsterLevel-dispelling[c.Class].handicap)
}

// Demoralised compares the summed levels of those who are OK on each side.
func Demoralised(partyLevels, monsterLevels int) bool { return partyLevels > monsterLevels }

// A Flight is a party's try at running away.
type Flight struct {
	Fight       FightKind
	Party       int // members, the disabled and dead among them
	Demoralised bool
	Unopposed   bool // the enemy lets anyone go, as L'kbreth does
}

// Runs rolls once for the whole party. Failure costs everyone the round.
func Runs(src *chance.Source, f Flight) bool {
	if f.Unopposed || f.Fight != RandomFight {
		return f.Unopposed
	}
	percent := 75 + 5*max(4-f.Party, 0)
	if f.Demoralised {
		percent += 20
	}
	return src.Percent(percent)
}
