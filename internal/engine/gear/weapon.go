package gear

import (
	"cmp"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/item"
	"github.com/longodds/longodds/rules/wizardry"
)

// A Weapon is what a character strikes with, if only bare hands.
type Weapon struct {
	Dice    chance.Dice // for each hit, with every bonus but Strength's; never below 1
	Reach   bool        // it strikes from the back row
	Favours def.Foes    // these take double damage

	// These are rolled once for an attack that hits.
	Holy        chance.Dice // against [def.Unholy]
	Element     def.Element
	ElementDice chance.Dice
	Poison      chance.Dice

	Death    bool // a hit kills whatever does not resist death
	Critical bool // it can behead, as a ninja can
	Vampiric bool // hits heal the wielder
	Draining bool // a hit drains the monster
	Wounding bool // the monster no longer heals
	Sweeping bool // the next monster of the group is hit too

	Frailty Frailty
	returns bool
}

// arms are the things that make up an attack. Either may be nil.
type arms struct {
	held *Thing
	ammo *Thing // fired from what is held
}

func (things load) arms() arms {
	held := things.in(Hand)
	if held == nil {
		return arms{held: things.spikes()}
	}
	if !held.item.isLauncher() {
		return arms{held: held}
	}
	if ammo := things.ammoFor(held); ammo != nil {
		return arms{held, ammo}
	}
	return arms{}
}

// spikes returns the worn armour that an unarmed character fights with, or nil.
func (things load) spikes() (best *Thing) {
	for _, t := range things {
		armed := t.worn != "" && t.Kind().Class == item.Armor && t.Kind().Traits.Has(item.Weaponlike)
		if armed && (best == nil || t.item.Price() > best.item.Price()) {
			best = t
		}
	}
	return best
}

// ammoFor returns what is in the quiver or else, to spare the best, the cheapest that fits.
func (things load) ammoFor(launcher *Thing) (ammo *Thing) {
	for _, t := range things {
		switch {
		case !t.known || t.Slot() != Quiver || t.sums().spec.Ammo != launcher.sums().spec.Ammo:
		case t.worn == Quiver:
			return t
		case ammo == nil || t.item.one().Price() < ammo.item.one().Price():
			ammo = t
		}
	}
	return ammo
}

// striker returns the thing that meets the monster.
func (a arms) striker() *Thing { return cmp.Or(a.ammo, a.held) }

func (a arms) weapon(w Wearer, damage int) Weapon {
	weapon := Weapon{Dice: wizardry.BareHands(w.Class)}
	if a.held != nil {
		parts := make([]Item, 0, 2)
		for _, t := range []*Thing{a.held, a.ammo} {
			switch {
			case t == nil:
			case w.Clashes(t.item):
				parts = append(parts, ItemOf(t.item.rules, t.Kind().New()))
			default:
				parts = append(parts, t.item)
			}
		}
		weapon = weaponOf(w.mastery(parts[0].rules), baseDice(a.striker().item, w.Class), parts...)
		weapon.Frailty = a.frailty(weapon.returns)
	}
	weapon.Dice = atLeastOne(weapon.Dice.Plus(damage))
	return weapon
}

func atLeastOne(d chance.Dice) chance.Dice { return d.Plus(max(1-d.Min(), 0)) }

// weaponOf returns the weapon that some items make of the base dice.
func weaponOf(skill mastery, base chance.Dice, parts ...Item) (w Weapon) {
	rules := parts[0].rules
	rolls, holy := 1, 0
	for _, it := range parts {
		for m := range it.layers {
			w.sharpen(&m.Edge)
			rolls, holy, base.Sides = rolls+m.Edge.Repeats, holy+m.Edge.Holy, max(base.Sides+m.Edge.Sides, 1)
		}
		if it.Artifact != "" && it.Element == item.NoElement {
			w.ElementDice = skill.dice(w.ElementDice)
		}
		w.Reach = w.Reach || it.Kind().Traits.Has(item.LongReach|item.Launcher|item.Missile)
		w.returns = w.returns || it.Kind().Traits.Has(item.Returns)
		if it.Beatitude == item.Blessed {
			holy++
		}
		if it.Poisoned {
			w.Poison = rules.Poison
		}
	}
	w.Dice = base.Times(min(rolls, 1+skill.rank))
	if holy > 0 {
		w.Holy = chance.D(holy, rules.HolyDie)
	}
	return w
}

func (w *Weapon) sharpen(e *def.Edge) {
	w.Favours |= union(e.Favours)
	if e.Element != "" { // the last layer wins, so an enchantment covers a weapon's own element
		w.Element, w.ElementDice = e.Element, e.Dice
	}
	w.Reach = w.Reach || e.Reach
	w.returns = w.returns || e.Returns
	w.Death = w.Death || e.Death
	w.Critical = w.Critical || e.Critical
	w.Vampiric = w.Vampiric || e.Vampiric
	w.Draining = w.Draining || e.Draining
	w.Wounding = w.Wounding || e.Wounding
	w.Sweeping = w.Sweeping || e.Sweeping
}

// baseDice returns an item's own dice. Spiked armour is never worse than a bare fist.
func baseDice(it Item, class wizardry.Class) chance.Dice {
	own, fists := cmp.Or(it.spec().Dice, it.Kind().DamageSmall), wizardry.BareHands(class)
	if it.Kind().Class == item.Armor && twiceMean(own) < twiceMean(fists) {
		return fists
	}
	return own
}

// Ammo returns the word that a launcher shares with what it fires, or "".
func (it Item) Ammo() string { return it.spec().Ammo }

func (it Item) isLauncher() bool { return it.Kind().Traits.Has(item.Launcher) }

// isMissile reports whether an item is fired or thrown.
func (it Item) isMissile() bool { return it.Slot() == Quiver || it.Kind().Traits.Has(item.Missile) }
