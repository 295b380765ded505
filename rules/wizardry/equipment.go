package wizardry

import "github.com/longodds/longodds/chance"

// BaseAC returns armour class before any armour. Only a ninja gains by wearing nothing.
func BaseAC(class Class, level int, naked bool) int {
	if class == Ninja && naked {
		return 8 - level/3
	}
	return 10
}

// An Appraisal is the result of a bishop's try at identifying an item.
type Appraisal struct {
	Identified bool
	Stuck      bool // the item, being cursed, has fixed itself to the bishop
}

// Appraise rolls one try by a bishop of some level.
func Appraise(src *chance.Source, level int, cursed bool) Appraisal {
	return Appraisal{Identified: src.Percent(10 + 5*level), Stuck: cursed && src.Percent(35-3*level)}
}
