package wish

import "github.com/longodds/longodds/item"

func affixes(g *granting) { g.fillAffixes(true, true) }

// fillAffixes fills the prefix and then the suffix, each with the affix that was
// named for it or else with a random one.
//
// Two random affixes make hundreds of pairs, and few questions need them all. On a
// side that is not told apart, one affix stands for all that later steps treat alike.
func (g *granting) fillAffixes(tellPrefix, tellSuffix bool) {
	prefix, suffix := g.Prefix, g.Suffix
	var drawPrefix, drawSuffix bool
	switch named := prefix != nil || suffix != nil; {
	case g.RandomAffixes > 0 && (g.lucky() || !named):
		drawPrefix, drawSuffix = g.sidesToDraw()
	case g.RandomAffixes <= 0 && prefix != nil && suffix != nil:
		prefix, suffix = g.keepBothOrOne()
	}
	g.it.Prefix = g.check(prefix)
	if prefix == nil && drawPrefix {
		g.it.Prefix = g.draw(false, tellPrefix)
	}
	g.it.Suffix = g.check(suffix)
	if suffix == nil && drawSuffix {
		g.it.Suffix = g.draw(true, tellSuffix)
	}
}

// keepBothOrOne comes before eligibility, so an affix that cannot fit still spoils
// the odds of its partner.
func (g *granting) keepBothOrOne() (prefix, suffix *item.Affix) {
	switch {
	case g.lucky() && g.src.Chance(1, 3):
		return g.Prefix, g.Suffix
	case g.src.Chance(1, 2):
		return g.Prefix, nil
	}
	return nil, g.Suffix
}

func (g *granting) sidesToDraw() (prefix, suffix bool) {
	if g.RandomAffixes > 1 && g.lucky() && g.src.Chance(1, 3) {
		return true, true
	}
	prefixes, suffixes := len(g.pool(false).names), len(g.pool(true).names)
	prefix = g.src.Chance(prefixes, max(prefixes+suffixes, 1))
	return prefix, !prefix
}

// check returns the name of a named affix, if the item keeps it.
func (g *granting) check(named *item.Affix) string {
	if named == nil || !g.it.TakesAffix(named) || named.Rare && (!g.lucky() || !g.src.Chance(1, 3)) {
		return ""
	}
	return named.Name
}

func (g *granting) draw(suffix, tell bool) string {
	switch p := g.pool(suffix); {
	case len(p.names) == 0:
		return ""
	case tell:
		return p.names[g.src.Pick(p.weights...)]
	default:
		return p.names[g.src.Pick(p.merged...)]
	}
}
