package world

import (
	"slices"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/base/memo"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/view"
)

// Stakes returns the odds that an act starts a fight, and that it kills someone outside
// one. It leaves out either that cannot happen. The act is handed a copy of the world, and
// must reach everything through that.
func (w *World) Stakes(act func(*World)) []view.Odds {
	var paths []*rehearsal
	dist, err := chance.Solve(func(src *chance.Source) int {
		if len(paths) < mostPaths {
			paths = append(paths, w.rehearse(src, act))
		}
		return len(paths) - 1
	})
	if err != nil || len(paths) == mostPaths {
		return w.sampleStakes(act)
	}
	if len(paths) == 1 {
		return paths[0].odds()
	}
	var t tally
	for i, p := range dist.All() {
		t.add(paths[i], p)
	}
	return t.odds()
}

// An act with more paths than mostPaths, such as healing everyone inside a stinking cloud,
// is played so many times instead.
const mostPaths, samples = 300, 400

func (w *World) sampleStakes(act func(*World)) []view.Odds {
	var t tally
	for src, n := chance.New("stakes", ""), 0; n < samples; n++ {
		t.add(w.rehearse(src, act), chance.Ratio(1, samples))
	}
	if t.blind {
		return t.odds()
	}
	fight, death := sampledStake(view.OddsFight, t.fight), sampledStake(view.OddsDeath, t.death)
	if t.fight.Impossible() {
		return []view.Odds{death}
	}
	return []view.Odds{fight, death}
}

// sampledStake never calls a chance nothing or certain, since a sample cannot show that.
func sampledStake(kind string, p chance.Fraction) view.Odds {
	odds := stake(kind, chance.Ratio(min(max(p.OutOf(samples), 1), samples-1), samples))[0]
	odds.Margin = 0.05 // the widest that 400 samples have, at 95%
	odds.Summary = "about " + odds.Summary + " (sampled, ±5)"
	return odds
}

func (w *World) rehearse(src *chance.Source, act func(*World)) *rehearsal {
	c := w.understudy()
	c.Dice, c.rehearsal = rehearsalDice, &rehearsal{src: src, living: c.Party.Where((*party.Character).Alive)}
	c.Begin()
	c.rehearsal.play(c, act)
	return c.rehearsal
}

// odds returns the stakes of an act that has no other path. Most such acts are walks, whose
// long fractions are slow to print and come round again at every step.
func (r *rehearsal) odds() []view.Odds {
	find := func() []view.Odds {
		var t tally
		t.add(r, chance.Ratio(1, 1))
		return t.odds()
	}
	var risks walkRisks
	if r.ending != (ending{}) || copy(risks[:], r.calm) < len(r.calm) {
		return find()
	}
	return slices.Clone(walks.Get(risks, walksKept, find))
}

// walkRisks are the risks of a walk that has no other dangers.
type walkRisks [2]power

var walks memo.Table[walkRisks, []view.Odds]

const walksKept = 1024

// A tally adds up the paths through an act.
type tally struct {
	fight, death chance.Fraction
	blind        bool
}

func (t *tally) add(r *rehearsal, p chance.Fraction) {
	if t.blind = t.blind || r.blind; r.died {
		t.death = t.death.Or(p.Mul(r.reachesDeath))
	}
	if !r.fought {
		p = p.Mul(r.calm.value().Not())
	}
	t.fight = t.fight.Or(p)
}

func (t *tally) odds() []view.Odds {
	if t.blind {
		return UnknownStakes("The way leads through a door that you have not listened at", !t.death.Impossible())
	}
	return slices.Concat(stake(view.OddsFight, t.fight), stake(view.OddsDeath, t.death))
}

// DeathOdds returns the stakes of an act that takes no time, and whose one danger is a blow to a member.
func (w *World) DeathOdds(c *party.Character, damage func(*chance.Source) int) []view.Odds {
	return w.Stakes(func(w *World) {
		c := w.Party.Member(c.ID)
		c.Wound(nil, w.Injury(nil, c, func(src *chance.Source) int { return c.Softened(damage(src)) }))
	})
}

// rehearsalDice make the rolls that decide no danger. They have nothing to do with the campaign's.
var rehearsalDice = func() Dice {
	src := *chance.New("rehearsal", "")
	return Dice{src, src, src, src, src}
}()

var stakeWords = map[string]struct{ label, risk, brief string }{
	view.OddsFight: {"Monsters are met, from this key to the next prompt", "of a fight", "fight"},
	view.OddsDeath: {"Someone dies, outside a fight", "of a death", "death"},
}

func stake(kind string, p chance.Fraction) []view.Odds {
	if p.Impossible() {
		return nil
	}
	words, yes := stakeWords[kind], view.ChanceOf(p)
	odds := view.Odds{
		Kind: kind, Label: words.label, Summary: yes.Percent + " " + words.risk,
		Outcomes: []view.Outcome{{Outcome: "yes", Chance: yes}},
	}
	odds.Shorter = []string{odds.Summary, yes.Percent + " " + words.brief}
	if !p.Certain() {
		odds.Outcomes = append(odds.Outcomes, view.Outcome{Outcome: "no", Chance: view.ChanceOf(p.Not()), Good: true})
	}
	return []view.Odds{odds}
}

// UnknownStakes are those of a walk into the unknown, which may meet monsters, and may kill if it is deadly.
func UnknownStakes(why string, deadly bool) []view.Odds {
	odds := []view.Odds{{Kind: view.OddsFight, Label: why, Summary: "may meet a fight", Shorter: []string{"may fight"}, Unknown: true}}
	if deadly {
		odds = append(odds, view.Odds{Kind: view.OddsDeath, Label: why, Summary: "may kill", Unknown: true})
	}
	return odds
}

// Act offers a choice that may start a fight or kill, with its stakes after any other odds.
func (m *Menu) Act(w *World, id view.Do, label string, act func(*World)) *Choice {
	c := m.Add(id, label, func() { act(w) })
	c.Stakes = func() []view.Odds { return w.Stakes(act) }
	return c
}

// AllOdds returns a choice's own odds, and then its stakes.
func (c *Choice) AllOdds() (odds []view.Odds) {
	if c.Preview != nil {
		odds = c.Preview()
	}
	switch {
	case c.Stakes == nil:
		return odds
	case len(odds) == 0:
		return c.Stakes()
	}
	return slices.Concat(odds, c.Stakes())
}
