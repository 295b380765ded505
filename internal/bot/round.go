package bot

import (
	"strconv"
	"strings"

	"github.com/longodds/longodds/internal/view"
)

// A round is the fight as the bot expects it to stand after the orders given so far.
type round struct {
	turn   int // that it was sized up on, plus one
	bands  []band
	length float64 // the rounds that the fight may last
	tended [partySize]bool
	shield float64 // armour that spells have added this fight

	// What has been read of the view's texts so far.
	foes map[string]*foe
	arms map[string]arm
}

// A band is a group of monsters.
type band struct {
	*foe
	monsters []monster
}

type monster struct {
	hp           float64
	melee, magic float64 // its likely cost to the party in a round
	asleep       bool
	standing     float64 // the chance that it is still a threat
}

func (m *monster) threat() float64 { return (m.melee + m.magic) * m.standing }

// sizeUp begins a round.
func (b *Bot) sizeUp() {
	r, fight := &b.round, b.v.Fight
	if fight.Round == 1 || r.turn != b.when.turn {
		r.shield = 0
	}
	r.turn, r.bands, r.tended = b.when.turn+1, r.bands[:0], [partySize]bool{}
	hp := 0.0
	for n := range fight.Groups {
		r.bands = append(r.bands, b.bandOf(&fight.Groups[n], n))
		for _, m := range r.bands[n].monsters {
			hp += m.hp
		}
	}
	r.length = min(1+hp/float64(8*b.topLevel()), 5)
}

// dozing is the share of its threat that a sleeper keeps, since it may wake.
const dozing = 0.3

func (b *Bot) bandOf(g *view.Group, n int) band {
	band := band{foe: b.foe(g), monsters: make([]monster, g.Count)}
	ac := b.v.Party[min(frontRow, len(b.v.Party))-1].AC
	voiced := 1 - float64(tally(g, " silenced"))/float64(g.Count)
	for i := range band.monsters {
		m := monster{hp: band.hp, melee: band.melee(ac), magic: band.magic * voiced, standing: 1, asleep: i >= g.Awake}
		if i < len(g.HP) {
			m.hp = float64(g.HP[i])
		}
		if band.breathes {
			m.melee += 1.5 * m.hp
		}
		if m.magic > 0 {
			m.melee /= 3 // casters seldom strike
		}
		if i+n >= 4 {
			m.melee *= 0.6 // those at the back often cannot reach
		}
		if m.asleep {
			m.standing = dozing
		}
		band.monsters[i] = m
	}
	return band
}

func (b *Bot) foe(g *view.Group) *foe {
	if g.Species == nil {
		return stranger(b.when.floor, g.Family)
	}
	if b.round.foes[g.Species.ID] == nil {
		b.round.foes[g.Species.ID] = foeOf(g.Species)
	}
	return b.round.foes[g.Species.ID]
}

// tally reads a condition such as "2 silenced".
func tally(g *view.Group, condition string) int {
	for _, c := range g.Conditions {
		if number, ok := strings.CutSuffix(c, condition); ok {
			n, _ := strconv.Atoi(number)
			return n
		}
	}
	return 0
}

// threats returns what the monsters are likely to cost the party in a round.
func (r *round) threats() (melee, magic float64) {
	for _, band := range r.bands {
		for _, m := range band.monsters {
			melee, magic = melee+m.melee*m.standing, magic+m.magic*m.standing
		}
	}
	return melee, magic
}

// A blow is what an order may do to one monster.
type blow struct {
	lands  float64 // the chance that it does anything
	damage float64 // if it lands
	stops  float64 // the share of the monster's threat that it ends outright, if it lands
	hushes bool    // it ends the monster's spells
}

// strike returns what a blow on a monster is worth and, if it is given, expects it.
func (r *round) strike(m *monster, b blow, given bool) float64 {
	ends, dents := b.stops, 0.0
	if b.damage > 0 {
		// Dice seldom fall below half their mean, or above half as much again.
		ends = min(max(1.5-m.hp/b.damage, 0), 1)
		dents = (1 - ends) * min(b.damage/m.hp, 1)
	}
	worth := b.lands * m.threat() * (ends*r.length + dents*(r.length-0.8))
	if b.hushes {
		worth = b.lands * m.magic * m.standing * min(r.length, 3)
	}
	if given {
		m.standing *= 1 - b.lands*ends
		m.hp = max(m.hp-b.lands*b.damage*(1-ends), 1)
		if b.hushes {
			m.magic *= 1 - b.lands
		}
	}
	return worth
}
