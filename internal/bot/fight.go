package bot

import (
	"slices"
	"strings"

	"github.com/longodds/longodds/internal/view"
)

// An order is one thing that the awaited member could do, with what it seems worth.
type order struct {
	power *power // nil for a weapon
	item  int    // that has the power, if it is no spell
	group int    // from 1
	ally  int    // a place in the party, for a power that tends one
	worth float64
}

func (b *Bot) inFight() plan {
	if b.round.turn != b.when.turn+1 {
		b.sizeUp()
		b.outing.fought = true
		if b.outmatched() {
			return plan{"run"}
		}
	}
	place := b.place(b.v.Actor)
	if !b.once("order", b.v.Actor) { // the last plan fell through
		return b.take("fight:1", "parry")
	}
	best := b.bestOrder(place)
	if best.worth <= 0 {
		return plan{"parry"}
	}
	b.weigh(place, best, true)
	return b.steps(best)
}

// outmatched reports whether running is possible, and looks better than fighting.
func (b *Bot) outmatched() bool {
	if b.v.Fight.Kind == "lkbreth" {
		return true
	}
	if run := b.action("run"); run == nil || run.Danger || b.v.Fight.Kind != "random" {
		return false
	}
	hp := 0
	for i := range b.v.Party {
		if m := &b.v.Party[i]; able(m) {
			hp += m.HP
		}
	}
	nerve := tastes().Nerve.Run
	if b.outing.homeward {
		nerve /= 2
	}
	melee, magic := b.round.threats()
	// A failed run gives the monsters a free round, where fighting gives them about half of each.
	return (melee+magic)*b.round.length/2 > nerve*float64(hp) && b.chance("run") > 0.5
}

func (b *Bot) bestOrder(place int) (best order) {
	me := &b.v.Party[place]
	consider := func(o order, cost float64) {
		if o.worth = b.weigh(place, o, false) - cost; o.worth > best.worth {
			best = o
		}
	}
	aim := func(o order, cost float64) {
		switch {
		case o.power != nil && o.power.Reach == "ally":
			for o.ally = range b.v.Party {
				consider(o, cost)
			}
		case o.power == nil || o.power.aimed():
			for o.group = 1; o.group <= len(b.round.bands); o.group++ {
				consider(o, cost)
			}
		default:
			consider(o, cost)
		}
	}
	if b.offered("fight:1") {
		aim(order{}, -0.01) // any blow beats standing idle
	}
	if b.offered("cast") && b.canSpeak(me) {
		for _, spell := range me.Spells {
			if p := tastes().spells[spell]; p != nil && points(me, p) > 0 {
				aim(order{power: p}, b.castingCost(me, p))
			}
		}
	}
	if b.offered("use") {
		for _, t := range b.packs.things {
			if p := tastes().devices[t.Type]; p != nil && t.holder == me.ID && t.uses > 0 {
				aim(order{power: p, item: t.ID}, p.Cost)
			}
		}
	}
	if b.prefixed("dispel:") != nil {
		aim(order{power: dispelling}, dispelling.Cost*float64(b.when.floor))
	}
	return best
}

func (b *Bot) canSpeak(m *view.Member) bool {
	return !b.running("no magic") && !slices.ContainsFunc(m.Conditions, func(c string) bool { return strings.HasPrefix(c, "silenced") })
}

// castingCost is higher for the last casts of a level than for the first.
func (b *Bot) castingCost(m *view.Member, p *power) float64 {
	return p.Cost + tastes().Nerve.Thrift*float64(p.Level)*(1+2/float64(points(m, p)))
}

// steps returns the way through the menus to an order.
func (b *Bot) steps(o order) plan {
	var p plan
	switch {
	case o.power == nil:
		return plan{id("fight", o.group)}
	case o.power == dispelling:
		return plan{id("dispel", o.group)}
	case o.item != 0:
		b.packs.spend(o.item)
		p = plan{"use", id("use", o.item)}
	default:
		p = plan{"cast", "cast:" + o.power.ID}
	}
	if o.power.Reach == "ally" {
		return append(p, id("ally", b.v.Party[o.ally].ID))
	}
	return append(p, id("group", o.group))
}

func (b *Bot) pickBoon() plan {
	for _, boon := range tastes().Boons {
		if p := b.take("boon:" + boon); p != nil {
			return p
		}
	}
	return nil
}
