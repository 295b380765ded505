package wish

import (
	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/item"
)

// asFound leaves to chance the beatitude and enchantment that were not asked for.
func asFound(g *granting) {
	f := chance.Stage(g.src, func(src *chance.Source) found { return find(src, g.kind, g.Level) })
	g.it.Beatitude = f.beatitude
	if g.Enchantment == nil {
		g.it.Enchantment = f.enchantment
	}
}

// found is the state of an item that lies in the dungeon.
//
// Its chance of each plus from +2 up, and from +1 on weapons and armor, is GnollHack's,
// and the odds of an asked enchantment rest on that. The rest follows NetHack.
type found struct {
	beatitude   item.Beatitude
	enchantment int
}

const maxLevel = 50

func find(src *chance.Source, t *item.Type, level int) found {
	var f found
	size := climb{oneIn: 3, top: max(5, min(level, maxLevel)/3)}
	switch {
	case t.Class == item.Weapon:
		f = findWeapon(src, size)
	case t.Class == item.Armor:
		f = findArmor(src, t, size)
	case t.Born == item.BornCursed, t.Born == item.BornMostlyCursed && src.Chance(9, 10):
		f.beatitude = item.Cursed
	case ringPluses[t.EnchantGroup] != nil:
		f = found{blessOrCurse(src, t.Class), 1 + src.Pick(ringPluses[t.EnchantGroup]...)}
	default:
		f.beatitude = blessOrCurse(src, t.Class)
	}
	if t.Born == item.BornBlessed {
		return found{item.Blessed, max(f.enchantment, -f.enchantment)}
	}
	return f
}

func findWeapon(src *chance.Source, size climb) found {
	switch {
	case src.Chance(1, 11):
		return findFine(src, size)
	case src.Chance(1, 10):
		return found{item.Cursed, -size.roll(src)}
	}
	return found{beatitude: blessOrCurse(src, item.Weapon)}
}

func findArmor(src *chance.Source, t *item.Type, size climb) found {
	switch {
	case src.Chance(9, 10) && (t.Born == item.BornMostlyCursed || src.Chance(1, 11)):
		return found{item.Cursed, -size.roll(src)}
	case src.Chance(1, 10):
		return findFine(src, size)
	}
	return found{beatitude: blessOrCurse(src, item.Armor)}
}

func findFine(src *chance.Source, size climb) found {
	if src.Chance(1, 2) {
		return found{item.Blessed, size.roll(src)}
	}
	return found{item.Uncursed, size.roll(src)}
}

// touchedOneIn is how rarely an ordinary item of a class is blessed or cursed.
// Other classes never are.
var touchedOneIn = map[item.Class]int{
	item.Potion: 4, item.Scroll: 4, item.Wand: 17, item.Spellbook: 17,
	item.Weapon: 10, item.Armor: 10, item.Ring: 10, item.Amulet: 10, item.Miscellaneous: 10,
}

func blessOrCurse(src *chance.Source, class item.Class) item.Beatitude {
	switch oneIn, ok := touchedOneIn[class]; {
	case !ok || !src.Chance(1, oneIn):
		return item.Uncursed
	case src.Chance(1, 2):
		return item.Blessed
	}
	return item.Cursed
}

// ringPluses are the weights of +1, +2 and so on for rings and accessories.
var ringPluses = map[string][]int{
	"ring":          plainRingPluses,
	"accessory":     plainRingPluses,
	"combat ring":   fromTail(odds{863, 2200}, odds{329, 1100}, odds{1919, 9900}, odds{1919, 14850}, odds{101, 1485}, odds{202, 7425}),
	"ring of power": fromTail(odds{909, 4400}),
}

var plainRingPluses = fromTail(odds{2947, 8800}, odds{8621, 52800}, odds{2727, 35200}, odds{909, 35200})

// fromTail turns the chances of reaching +2, +3 and so on into weights from +1 up.
func fromTail(reaches ...odds) []int {
	const common = 950_400 // a multiple of every denominator above
	weights := []int{common}
	for i, o := range reaches {
		reach := o.num * (common / o.den)
		weights[i] -= reach
		weights = append(weights, reach)
	}
	return weights
}
