package wish

import "github.com/longodds/longodds/chance"

// enchantment lets a request stand if either of two rolls reaches its size: a limit
// roll, or the enchantment that the item would have had if it had been found.
func enchantment(g *granting) {
	if g.Enchantment == nil || !g.kind.Enchantable() {
		return
	}
	asked := *g.Enchantment
	size := max(asked, -max(asked, -MaxNumber)) // the least int has no opposite
	stands := size == 0 || chance.Stage(g.src, func(src *chance.Source) bool {
		return enchantLimits[g.kind.EnchantGroup].roll(src, g.Gehennom) >= size
	}) || chance.Stage(g.src, func(src *chance.Source) bool {
		return find(src, g.kind, g.Level).enchantment >= size
	})
	switch {
	case !stands:
		g.it.Enchantment = 0
	case !g.lucky() && size > g.kind.SafeEnchant/3:
		g.it.Enchantment = -size
	default:
		g.it.Enchantment = asked
	}
}

// An enchantLimit is a die, or else a climb that differs in Gehennom.
type enchantLimit struct {
	die             int
	usual, gehennom climb
}

var (
	armorLimit     = enchantLimit{usual: climb{oneIn: 3, top: 3}, gehennom: climb{oneIn: 3, top: 4}}
	toolLimit      = enchantLimit{usual: climb{oneIn: 3, top: 3}, gehennom: climb{oneIn: 2, top: 6}}
	fineArmorLimit = enchantLimit{usual: climb{oneIn: 3, top: 4}, gehennom: climb{oneIn: 2, top: 5}}
	oneHandedLimit = enchantLimit{usual: climb{oneIn: 3, top: 4}, gehennom: climb{oneIn: 2, top: 7}}
)

var enchantLimits = map[string]enchantLimit{
	"armor":          armorLimit,
	"light leather":  armorLimit,
	"ammunition":     armorLimit,
	"small launcher": armorLimit,
	"launcher":       {usual: climb{oneIn: 3, top: 3}, gehennom: climb{oneIn: 2, top: 5}},
	"tool weapon":    toolLimit,
	"spiked gear":    toolLimit,
	"elven armor":    fineArmorLimit,
	"leather suit":   fineArmorLimit,
	"one-handed":     oneHandedLimit,
	"elven launcher": oneHandedLimit,
	"elven weapon":   {usual: climb{oneIn: 3, top: 6}, gehennom: climb{oneIn: 2, top: 10}},
	"two-handed":     {usual: climb{oneIn: 3, top: 7}, gehennom: climb{oneIn: 2, top: 12}},
	"stone":          {},
	"ring":           {die: 5},
	"accessory":      {die: 5},
	"combat ring":    {die: 7},
	"ring of power":  {die: 3},
}

func (l enchantLimit) roll(src *chance.Source, gehennom bool) int {
	switch {
	case l.die > 0:
		return src.Roll(chance.D(1, l.die))
	case gehennom:
		return l.gehennom.roll(src)
	}
	return l.usual.roll(src)
}

// A climb starts at 1, and takes each further step one time in so many, up to a top.
type climb struct{ oneIn, top int }

func (c climb) roll(src *chance.Source) int {
	n := min(1, c.top)
	for n < c.top && src.Chance(1, c.oneIn) {
		n++
	}
	return n
}
