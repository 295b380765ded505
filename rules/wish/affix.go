package wish

import (
	"slices"

	"github.com/longodds/longodds/item"
)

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
	var room pool
	prefixes, suffixes := len(g.drawable(false, &room)), len(g.drawable(true, &room))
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

// A pool has room for the affixes of either side, so that a draw allocates nothing.
type pool [32]*item.Affix

// drawable returns the prefixes or the suffixes that a random draw can give the item.
func (g *granting) drawable(suffix bool, room *pool) []*item.Affix {
	found := room[:0]
	for a := range item.Affixes() {
		if a.Suffix == suffix && (g.lucky() || !a.Rare) && a.Fits(g.kind, g.it.Quality) && !a.Repeats(g.it.Prefix) {
			found = append(found, a)
		}
	}
	return found
}

func (g *granting) draw(suffix, tell bool) string {
	var room pool
	found := g.drawable(suffix, &room)
	if len(found) == 0 {
		return ""
	}
	weights := make([]int, 0, len(room))
	for _, a := range found {
		weights = append(weights, a.Frequency)
	}
	// GnollHack's draw is off by one, in favour of the first.
	weights[0]++
	weights[len(found)-1]--
	if !tell {
		mergeAlike(found, weights)
	}
	return found[g.src.Pick(weights...)].Name
}

// bearsOnLaterSteps are the affixes that rule out a curse or a suffix.
var bearsOnLaterSteps = []string{"hallowed", "olympian", "sorcerer's"}

// mergeAlike moves the weights of all other affixes to the first of them.
func mergeAlike(found []*item.Affix, weights []int) {
	first := -1
	for i, a := range found {
		switch {
		case slices.Contains(bearsOnLaterSteps, a.Name):
		case first < 0:
			first = i
		default:
			weights[first], weights[i] = weights[first]+weights[i], 0
		}
	}
}
