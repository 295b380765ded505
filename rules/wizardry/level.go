package wizardry

import "github.com/longodds/longodds/chance"

var experience = [...]struct {
	levels  [12]int // 2 to 13
	further int
}{
	Fighter: {[...]int{1000, 1724, 2972, 5124, 8834, 15231, 26260, 45275, 78060, 134586, 232044, 400075}, 289709},
	Mage:    {[...]int{1100, 1896, 3268, 5634, 9713, 16746, 28872, 49779, 85825, 147974, 255127, 439874}, 318529},
	Priest:  {[...]int{1050, 1810, 3120, 5379, 9274, 15989, 27567, 47529, 81946, 141286, 243596, 419993}, 304132},
	Thief:   {[...]int{900, 1551, 2674, 4610, 7948, 13703, 23625, 40732, 70187, 121081, 208750, 359931}, 260639},
	Bishop:  {[...]int{1200, 2105, 3692, 6477, 11363, 19935, 34973, 61136, 107642, 188845, 331370, 581240}, 438479},
	Samurai: {[...]int{1250, 2192, 3845, 6745, 11833, 20759, 36419, 63892, 112091, 196650, 345000, 605263}, 456601},
	Lord:    {[...]int{1300, 2280, 4000, 7017, 12310, 21596, 37887, 66468, 116610, 204578, 358908, 629663}, 475008},
	Ninja:   {[...]int{1450, 2543, 4461, 7826, 13729, 24085, 42254, 74129, 130050, 228157, 400275, 702236}, 529756},
}

// XPForLevel returns the total experience that a class needs to reach a level.
func XPForLevel(class Class, level int) int {
	if level < 2 {
		return 0
	}
	table := &experience[classNames.Must(class)]
	listed := min(level, len(table.levels)+1)
	return table.levels[listed-2] + (level-listed)*table.further
}

// GrowAttribute rolls an attribute's value on gaining a level. Only Vitality can
// fall below [MinAttribute], and a character whose Vitality does is [Lost].
func GrowAttribute(src *chance.Source, a Attribute, value, age int) int {
	switch {
	case src.Chance(1, 4):
		return value
	case !src.Chance(age/WeeksPerYear, 130):
		return min(value+1, MaxAttribute)
	case value == MaxAttribute && src.Chance(5, 6), value <= MinAttribute && a != Vitality:
		return value
	}
	return value - 1
}

// GrowHP rolls maximum hit points for a character who has just reached c.Level. All
// the hit dice are rolled afresh, and the maximum rises by at least 1.
func GrowHP(src *chance.Source, c Character, oldMax int) int {
	dice := c.Level
	if c.Class == Samurai {
		dice++
	}
	die := chance.D(1, c.Class.HitDie()).Plus(VitalityHP(c.Attributes[Vitality]))
	rolled := chance.Sum(src, dice, func(src *chance.Source, _ int) int { return max(src.Roll(die), 1) })
	return max(rolled, oldMax+1)
}

// A Standing is what a level drain takes from.
type Standing struct {
	Level   int // below 1, the character is lost
	Highest int // the highest level reached
	MaxHP   int
}

// Drain returns a standing after a monster has drained some levels.
func Drain(s Standing, levels int) Standing {
	level := max(s.Level-levels, 0)
	hp := s.MaxHP / max(s.Highest, 1) * level
	return Standing{Level: level, Highest: level, MaxHP: max(hp, min(level, 1))}
}

// DrainedXP returns the experience left, when the fight ends, to someone drained to a level.
func DrainedXP(class Class, level int) int { return XPForLevel(class, level) + 1 }
