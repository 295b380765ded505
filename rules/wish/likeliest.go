package wish

import (
	"slices"

	"github.com/longodds/longodds/chance"
)

// A Likely is a whole outcome, but for what the wish leaves to chance: its item has
// no random affix, and no beatitude, enchantment or charges that were not asked for.
type Likely struct {
	Outcome       Outcome
	RandomAffixes int // how many the item has as well
	Chance        chance.Fraction
}

// String names the outcome, as in "an elite mace with two random affixes".
func (l Likely) String() string {
	return l.Outcome.String() + map[int]string{1: " with a random affix", 2: " with two random affixes"}[l.RandomAffixes]
}

// Likeliest returns at most n whole outcomes, the likeliest first.
func (o *Odds) Likeliest(n int) (best []Likely) {
	for chosen, p := range o.chosen.All() {
		wholes := []Likely{{Outcome: chosen, Chance: p}}
		for i := 0; i < len(o.strands) && chosen.Fate == Granted; i++ {
			sameChoice := o.solved[i].Given(func(o Outcome) bool {
				return o.Item.Type == chosen.Item.Type && o.Item.Artifact == chosen.Item.Artifact
			})
			wholes = extend(wholes, o.strands[i], chance.Map(sameChoice, o.request.sketch), n)
		}
		for _, whole := range wholes {
			best = keepBest(best, whole, n)
		}
	}
	return best
}

// A sketch is an outcome whose random affixes are only counted.
type sketch struct {
	Outcome
	randomAffixes int
}

func (r *Request) sketch(o Outcome) sketch {
	before := countAffixes(&o.Item)
	if r.Beatitude == "" {
		o.Item.Beatitude = ""
	}
	if r.Prefix == nil && o.Item.Artifact == "" {
		o.Item.Prefix = ""
	}
	if r.Suffix == nil && o.Item.Artifact == "" {
		o.Item.Suffix = ""
	}
	return sketch{o, before - countAffixes(&o.Item)}
}

// extend returns the n likeliest ways to carry the wholes through one more strand.
func extend(wholes []Likely, s *strand, parts chance.Dist[sketch], n int) (best []Likely) {
	for _, whole := range wholes {
		for part, p := range parts.All() {
			part.Outcome = s.graft(whole.Outcome, part.Outcome)
			best = keepBest(best, Likely{part.Outcome, whole.RandomAffixes + part.randomAffixes, whole.Chance.Mul(p)}, n)
		}
	}
	return best
}

func keepBest(best []Likely, next Likely, n int) []Likely {
	i := len(best)
	for i > 0 && best[i-1].Chance.Cmp(next.Chance) < 0 {
		i--
	}
	if i >= n {
		return best
	}
	return slices.Insert(best[:min(len(best), n-1)], i, next)
}
