package bot

import (
	"slices"

	"github.com/longodds/longodds/internal/view"
)

// weigh returns the hit points that an order seems to save the party. If the order is
// given, the rest of the round is planned as though it will work as well as usual.
func (b *Bot) weigh(place int, o order, given bool) (worth float64) {
	r, me := &b.round, &b.v.Party[place]
	switch {
	case o.power == nil:
		return b.weighWeapon(place, o.group, given)
	case o.power.Reach == "ally":
		return b.weighCare(o, given)
	case o.power.Does == "shield":
		return b.weighShield(o.power, given)
	case o.power.Does == "boon":
		return b.weighBoon(me)
	}
	for n, band := range r.bands {
		if o.power.aimed() && n+1 != o.group || o.power == dispelling && !b.offered(id("dispel", n+1)) {
			continue
		}
		blow := o.power.blow(me, band.foe)
		for i := range band.monsters {
			m := &band.monsters[i]
			if o.power.Reach == "monster" && i != place%len(band.monsters) || m.asleep && o.power.sparesSleepers() {
				continue
			}
			worth += r.strike(m, blow, given)
		}
	}
	return worth
}

func (b *Bot) weighWeapon(place, group int, given bool) float64 {
	me, band := &b.v.Party[place], b.round.bands[group-1]
	m, arm := &band.monsters[place%len(band.monsters)], b.round.armOf(me.Attack)
	skill := 2 + me.Level/5
	if place < frontRow {
		skill = 5 + me.Level/3
	}
	hit, miss := twentieths(skill+band.ac+3*group-1), 1.0
	for range arm.swings {
		miss *= 1 - hit
	}
	blow := blow{lands: 1 - miss, damage: arm.damage * float64(arm.swings) * hit / max(1-miss, hit)}
	if m.asleep {
		blow.damage *= 2
	}
	return b.round.strike(m, blow, given)
}

// blow returns what a power may do to each monster that it reaches.
func (p *power) blow(caster *view.Member, f *foe) blow {
	overcomes := func(resists int) float64 { return 1 - float64(min(max(resists+f.level-caster.Level, 1), 20))/20 }
	switch {
	case p.Only == "undead" && !f.undead:
	case p.Does == "damage" && p.Reach != "monster" && f.has(p.Resisted):
		return blow{lands: f.lands, damage: 0.6 * p.Size}
	case p.Does == "damage":
		return blow{lands: f.lands, damage: p.Size}
	case p.Does == "hold", p.Does == "sleep" && f.sleeps:
		return blow{lands: overcomes(10), stops: max(0.85-0.07*float64(f.level), 0.25)}
	case p.Does == "silence":
		return blow{lands: overcomes(8), hushes: true}
	case p.Does == "slay" && !f.keeper:
		return blow{lands: min(overcomes(10), 0.75), stops: 1}
	case p.Does == "wither" && !f.keeper:
		return blow{lands: f.lands, stops: 0.6}
	case p.Does == "smother" && f.level <= 7 && !f.undead:
		return blow{lands: 1, stops: 1}
	case p.Does == "suffocate":
		return blow{lands: max(1-0.06*float64(f.level), 0), stops: 1}
	case p.Does == "dispel":
		return blow{lands: twentieths(8 + caster.Level - 2*f.level), stops: 1}
	}
	return blow{}
}

// boonLevel is the level that a caster needs for Haman or Mahaman, and then loses.
const boonLevel = 13

// weighBoon is keenest on a keeper, against whom little else but steel will do.
func (b *Bot) weighBoon(caster *view.Member) float64 {
	melee, magic := b.round.threats()
	switch {
	case caster.Level < boonLevel:
		return 0
	case slices.ContainsFunc(b.round.bands, func(g band) bool { return g.keeper }):
		return 2 * (melee + magic) * b.round.length
	}
	return (melee + magic) * b.round.length / 3
}

func (b *Bot) weighShield(p *power, given bool) float64 {
	r := &b.round
	melee, _ := r.threats()
	hits := twentieths(b.v.Party[0].AC + r.bands[0].level)
	spared := min(p.Size/20, hits-twentieths(1)) / hits / (1 + r.shield/4)
	if given {
		r.shield += p.Size
	}
	return melee * spared * (r.length - 0.5) / 2
}

// weighCare values healing by how likely the patient is to die without it.
func (b *Bot) weighCare(o order, given bool) float64 {
	r, m := &b.round, &b.v.Party[o.ally]
	if !alive(m) || r.tended[o.ally] {
		return 0
	}
	r.tended[o.ally] = given
	melee, magic := r.threats()
	if o.power.Does == "rouse" {
		if able(m) {
			return 0
		}
		return (melee+magic)*(r.length-1)/partySize + tastes().Fears.Powers["paralyses"]
	}
	blow := magic / partySize
	if o.ally < frontRow {
		blow += melee / frontRow
	}
	// The chance of a round's damage passing some figure falls off quickly beyond its mean.
	dies := func(hp float64) float64 { return 1 / (1 + square(square(hp/(1.3*blow+1)))) }
	healed := min(o.power.Size, float64(m.MaxHP-m.HP))
	return healed/4 + tastes().Fears.Death*float64(m.MaxHP)*(dies(float64(m.HP))-dies(float64(m.HP)+healed))
}
