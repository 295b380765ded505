package wish

import (
	"slices"

	"github.com/longodds/longodds/chance"
)

// A strand is a run of steps that no other strand bears on, once the type is
// chosen. Solving strands apart adds their branches where solving the whole wish
// would multiply them.
type strand struct {
	facets []Facet
	steps  []step
	// graft puts what the strand settled onto an item made by the earlier strands.
	graft func(onto, from Outcome) Outcome
}

var (
	bodyStrand = strand{
		facets: []Facet{Material, Proofed, Poisoned, Element, Quality, Prefix, Suffix, Affixes, Beatitude, Greased, Monster, Condition},
		steps:  []step{material, proofing, poison, element, quality, someAffixes, beatitude, grease, fill, conditions},
		graft:  func(_, from Outcome) Outcome { return from },
	}
	enchantStrand = strand{[]Facet{Enchantment}, []step{enchantment}, func(onto, from Outcome) Outcome {
		onto.Item.Enchantment = from.Item.Enchantment
		return onto
	}}
	quantityStrand = strand{[]Facet{Quantity}, []step{quantity}, func(onto, from Outcome) Outcome {
		onto.Item.Quantity = from.Item.Quantity
		return onto
	}}
	chargesStrand = strand{[]Facet{Charges}, []step{charges}, func(onto, from Outcome) Outcome {
		onto.Item.Charges, onto.Item.Recharged = from.Item.Charges, from.Item.Recharged
		return onto
	}}
	// A hallowed artifact's curse decides the sign of its enchantment.
	hallowedStrand = strand{
		facets: slices.Concat(enchantStrand.facets, bodyStrand.facets),
		steps:  slices.Concat(enchantStrand.steps, bodyStrand.steps),
		graft:  bodyStrand.graft,
	}
)

// These are the step for affixes, telling apart no more random ones than they must.
func someAffixes(g *granting) { g.fillAffixes(false, false) }
func whichPrefix(g *granting) { g.fillAffixes(true, false) }
func whichSuffix(g *granting) { g.fillAffixes(false, true) }

// strandsOf returns the strands that settle any of the facets.
func (r *Request) strandsOf(facets []Facet) []*strand {
	strands := []*strand{&bodyStrand, &enchantStrand, &quantityStrand, &chargesStrand}
	if hallowed(r.artifact) {
		strands = []*strand{&hallowedStrand, &quantityStrand, &chargesStrand}
	}
	return slices.DeleteFunc(strands, func(s *strand) bool { return !slices.ContainsFunc(facets, s.settles) })
}

func (s *strand) settles(f Facet) bool { return slices.Contains(s.facets, f) }

// solve cannot pass the solver's limit: the largest wish needs a small part of it.
func solve[T comparable](rule func(*chance.Source) T) chance.Dist[T] {
	dist, err := chance.Solve(rule)
	if err != nil {
		panic("wish: " + err.Error())
	}
	return dist
}

// Chance returns the chance that an item comes with all these facets as asked.
// With [Request.Facets], that is the chance of the whole wish.
func (r Request) Chance(w Wisher, facets []Facet) chance.Fraction {
	strands := r.strandsOf(facets)
	slices.Reverse(strands) // the small ones may rule the wish out before the large one is solved
	allMet := func(o Outcome, settled func(Facet) bool) bool {
		return !slices.ContainsFunc(facets, func(f Facet) bool { return settled(f) && !r.met(f, &o) })
	}
	return solve(func(src *chance.Source) bool {
		c := r.choose(src, w)
		if !allMet(r.make(src, w, c, nil), settledByChoice) {
			return false
		}
		for _, s := range strands {
			if !chance.Stage(src, func(src *chance.Source) bool { return allMet(r.make(src, w, c, s.steps), s.settles) }) {
				return false
			}
		}
		return c.fate == Granted || len(r.types) == 0
	}).Of(true)
}

func settledByChoice(f Facet) bool { return f == Item || f == Artifact }

// Odds are the exact chances of one wish by one wisher. They never change, so they
// are safe to share.
type Odds struct {
	request Request
	wisher  Wisher
	chosen  chance.Dist[Outcome] // before any step
	facets  []Facet              // those of the request
	strands []*strand
	solved  []chance.Dist[Outcome] // for each strand, given that an item comes
}

// Odds solves the wish.
func (r Request) Odds(w Wisher) *Odds {
	through := func(steps []step) chance.Dist[Outcome] {
		return solve(func(src *chance.Source) Outcome { return r.make(src, w, r.choose(src, w), steps) })
	}
	o := &Odds{request: r, wisher: w, chosen: through(nil), facets: r.Facets()}
	facets := o.facets
	for range r.heeded() {
		facets = append(facets, Condition)
	}
	o.strands = r.strandsOf(facets)
	for _, s := range o.strands {
		o.solved = append(o.solved, through(s.steps).Given(func(o Outcome) bool { return o.Fate == Granted }))
	}
	return o
}

// AsAsked returns the chance that the wish comes true in every facet.
func (o *Odds) AsAsked() chance.Fraction { return o.request.Chance(o.wisher, o.facets) }

// Values returns the distribution of one of [Request.Facets], with numbers ascending.
// [Item] and [Artifact] are over all outcomes. The others are given that an item
// comes, and are empty if none can.
func (o *Odds) Values(f Facet) chance.Dist[string] {
	if o.request.RandomAffixes > 0 && (f == Prefix || f == Suffix) {
		return o.drawnAffixes(f).SortedFunc(compareValues)
	}
	return chance.Map(o.outcomes(f), func(o Outcome) string { return o.Value(f) }).SortedFunc(compareValues)
}

func (o *Odds) drawnAffixes(side Facet) chance.Dist[string] {
	r, w, bearing := &o.request, o.wisher, []step{material, quality, whichPrefix}
	if side == Suffix {
		bearing = []step{material, quality, whichSuffix}
	}
	return solve(func(src *chance.Source) string {
		c := r.choose(src, w)
		return chance.Stage(src, func(src *chance.Source) string { return r.make(src, w, c, bearing).Value(side) })
	}).Given(func(value string) bool { return value != "" })
}

// Met returns the chance that one of [Request.Facets] is as asked, on the same
// footing as [Odds.Values].
func (o *Odds) Met(f Facet) chance.Fraction {
	return o.outcomes(f).Where(func(out Outcome) bool { return o.request.met(f, &out) })
}

func (o *Odds) outcomes(f Facet) chance.Dist[Outcome] {
	if settledByChoice(f) {
		return o.chosen
	}
	if !o.request.asksAbout(f) {
		return chance.Dist[Outcome]{}
	}
	return o.solvedFor(f)
}

func (o *Odds) solvedFor(f Facet) chance.Dist[Outcome] {
	return o.solved[slices.IndexFunc(o.strands, func(s *strand) bool { return s.settles(f) })]
}
