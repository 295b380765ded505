package world

import (
	"slices"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/engine/wager"
	"github.com/longodds/longodds/rules/wizardry"
)

// A rehearsal is an act being played on a copy of the world, inside the solver, to find
// how likely it is to start a fight or to kill. The act is the very code that the command
// runs, so its odds are of the whole of it. The copy has forgotten what the party has
// not found, and has dice of its own.
//
// A roll on which a fight or a death can hang must go through [Risk], [Decide] or
// [World.Injury]. Every other roll is simply made, with those dice.
type rehearsal struct {
	src    *chance.Source // the solver's
	living party.Party    // at the start

	// Risks are not branched on, since the act ends at the first that comes. calm is
	// the chance that none has so far.
	calm product
	ending
	spared bool // someone has come through all that could harm them
}

// An ending is what one path through an act comes to.
type ending struct {
	fought bool
	died   bool
	// reachesDeath is the chance that no fight stops the act before that death.
	reachesDeath chance.Fraction
	blind        bool // the act went where the party cannot know what waits
}

// curtain is the panic that ends a rehearsal early.
type curtain struct{}

// Rehearsing reports whether the world is a copy on which odds are being worked out.
func (w *World) Rehearsing() bool { return w.rehearsal != nil }

func (r *rehearsal) play(w *World, act func(*World)) {
	defer func() {
		if p := recover(); p != nil && p != (curtain{}) {
			panic(p)
		}
		r.noteDeaths(w)
	}()
	act(w)
}

func (r *rehearsal) noteDeaths(w *World) {
	dead := func(c *party.Character) bool { return !c.Alive() }
	if !r.died && (slices.ContainsFunc(r.living, dead) || w.Below() && w.Party.Beaten()) {
		r.died, r.reachesDeath = true, r.calm.value()
	}
}

// MeetMonsters is called as any fight begins. It is where a rehearsal ends.
func (w *World) MeetMonsters() {
	if w.Rehearsing() {
		w.rehearsal.fought = true
	}
	w.endRehearsal()
}

func (w *World) endRehearsal() {
	if w.Rehearsing() {
		panic(curtain{})
	}
}

// StepBlind is called as the party enters a room that it had not listened at when the command began.
func (w *World) StepBlind(room *maze.Room) {
	if !w.Rehearsing() {
		return
	}
	if known := w.shared[w.At.Floor-1].Maze; !known.Heard(known.RoomAt(room.Centre())) {
		w.rehearsal.blind = true
	}
}

// Risk rolls a wager whose every bad result starts a fight and ends the act. A rehearsal
// notes the chance of that, and goes on with the zero outcome, which must be a good one.
func Risk[F, O comparable](w *World, src *chance.Source, kind *wager.Kind[F, O], facts F) (O, wager.Roll) {
	if !w.Rehearsing() {
		return kind.Roll(src, facts)
	}
	w.rehearsal.noteDeaths(w)
	w.rehearsal.calm.times(kind.Good(facts))
	return *new(O), wager.Roll{}
}

// Decide rolls a rule. A rehearsal branches over guess in its place, which is the rule
// as the party knows it, with all outcomes made alike that bring the same dangers.
func Decide[T comparable](w *World, src *chance.Source, rule, guess func(*chance.Source) T) T {
	if !w.Rehearsing() {
		return rule(src)
	}
	return chance.Stage(w.rehearsal.src, guess)
}

// Injury rolls the damage that a member is about to take.
func (w *World) Injury(src *chance.Source, c *party.Character, rule func(*chance.Source) int) int {
	if !w.Rehearsing() {
		return rule(src)
	}
	r := w.rehearsal
	if r.noteDeaths(w); r.died && r.spared {
		return 0 // there is a death and no wipe, whatever happens to the rest
	}
	damage := chance.Stage(r.src, func(src *chance.Source) int { return w.Gravity(c, rule(src)) })
	r.spared = r.spared || damage == 0 && c.Status == wizardry.OK && !w.Endangered(c)
	return damage
}

// Gravity returns the plainest damage that is as dangerous to a member as some other.
func (w *World) Gravity(c *party.Character, damage int) int {
	after := c.Health()
	switch after.HP -= damage; {
	case after.HP <= 0:
		return c.HP
	case !w.Endangered(c):
		return 0
	case !w.choking && w.CloudTurns() > 0:
		return damage
	case wizardry.Tick(after) == 0:
		return c.HP - 1
	}
	return 0
}

// Suppose makes a thing in a rehearsal each of the things that the party takes it to be.
// Where sort gives several the same number above 0, any one of them will do for all.
func (w *World) Suppose(t *gear.Thing, sort func(gear.Item) int) {
	if !w.Rehearsing() || w.Lore.Identified(t) {
		return
	}
	samples := map[int]gear.Item{}
	it := chance.Stage(w.rehearsal.src, func(src *chance.Source) gear.Item {
		it := w.Lore.Guess(src, t)
		n := sort(it)
		if _, has := samples[n]; !has || n == 0 {
			samples[n] = it
		}
		return samples[n]
	})
	t.Change(func(s *gear.State) { s.Item = it })
}

// Endangered reports whether the rest of the turn could hurt a member, so that each hit point counts.
func (w *World) Endangered(c *party.Character) bool {
	return w.Moment() == def.InMaze && (c.Poison > 0 || !w.choking && w.CloudTurns() > 0)
}

// A product is some chances multiplied. Most are alike, so they are counted.
type product []power

type power struct {
	base     chance.Fraction
	exponent int
}

func (p *product) times(f chance.Fraction) {
	for i := range *p {
		if (*p)[i].base.Cmp(f) == 0 {
			(*p)[i].exponent++
			return
		}
	}
	*p = append(*p, power{f, 1})
}

func (p product) value() chance.Fraction {
	value := chance.Ratio(1, 1)
	for _, factor := range p {
		for square, n := factor.base, factor.exponent; n > 0; n >>= 1 {
			if n&1 == 1 {
				value = value.Mul(square)
			}
			if n > 1 {
				square = square.Mul(square)
			}
		}
	}
	return value
}
