package pack

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/base/english"
	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/engine/wager"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/internal/view"
	"github.com/longodds/longodds/rules/bag"
)

func offerOpening(w *world.World, m *world.Menu, user *party.Character, b *gear.Thing) {
	m.Add(view.DoOpen, "Reach into it", func() {
		if reachInto(w, user, b) {
			w.Push(world.OpenMenu{Menu: view.MenuBag, Item: b.ID})
		}
	}).WithKey("b").WithOdds(func() []view.Odds { return openingOdds(w, user, b) }).WithWarning(openingWarning(w, b)).
		Stakes = func() []view.Odds {
		return w.DeathOdds(user, func(src *chance.Source) int {
			if !w.Lore.Guess(src, b).Bites() {
				return 0
			}
			return bag.BiteDamage(src)
		})
	}
}

func openingWarning(w *world.World, b *gear.Thing) string {
	if w.Lore.OpenRisks(b) {
		return "The bag is cursed, and may eat what is in it each time that it is opened. Open it?"
	}
	return ""
}

// reachInto opens a bag, and reports whether it can now be used.
func reachInto(w *world.World, user *party.Character, b *gear.Thing) bool {
	w.Report(user, event.Bag, w.Lore.Open(&w.Dice.Magic, b))
	return !b.Bites()
}

func openingOdds(w *world.World, user *party.Character, b *gear.Thing) []view.Odds {
	if w.Lore.Knows(b) && b.Bites() {
		terms := wager.Terms{Label: "Damage from the bite", Risk: "to be bitten", Span: "damage", Also: "death"}
		return []view.Odds{wager.Once("bag-bite", terms, func(src *chance.Source) wager.Result {
			return user.Life().Injury(user.Softened(bag.BiteDamage(src)))
		})}
	}
	if len(b.Contents) == 0 {
		return nil
	}
	terms := wager.Terms{Label: "Stacks eaten by the bag", Risk: "to lose something", Brief: "lose"}
	return []view.Odds{wager.Once("bag-devour", terms, func(src *chance.Source) wager.Result {
		return wager.Toll(b, gear.Devours(src, w.Lore.Guess(src, b), len(b.Contents)))
	})}
}

func namesBag(w *world.World, s world.OpenMenu) bool {
	_, b := w.Party.Holding(s.Item)
	return b != nil && b.Capacity() > 0 && !b.Bites()
}

func bagMenu(w *world.World, m *world.Menu, s world.OpenMenu) {
	holder, b := w.Party.Holding(s.Item)
	m.Actor = holder.ID
	m.Prompt = fmt.Sprintf("%s holds %d of %d stacks.", english.Capital(w.Lore.The(b)), len(b.Contents), b.Capacity())
	m.Detail = func(v *view.View) {
		shown := w.ItemDetail(b)
		v.Item, v.Goods = &shown, w.ItemViews(b.Contents, world.Described)
	}
	for _, t := range b.Contents {
		if w.Party.Bearer(t) == nil {
			m.Withhold(view.DoTake.Of(t.ID), "Take out "+w.ItemName(t), world.PacksFull).Item = t.ID
			continue
		}
		m.Add(view.DoTake.Of(t.ID), "Take out "+w.ItemName(t), func() {
			holder.Pack.Remove(t)
			w.Bestow(holder, t)
			w.TellItem(holder, "{who} takes out {what}.", t)
		}).ForItem(t.ID)
	}
	for _, c := range w.Party {
		for _, t := range c.Pack.Things() {
			if t.Worn() == "" && gear.CanPut(t, b) == nil {
				offerPutting(w, m, view.DoPut.Of(t.ID), "Put in "+w.ItemName(t), t, b, func() { put(w, t, b) }).ForItem(t.ID)
			}
		}
	}
}

// offerStowing adds a choice for each bag at hand that a thing could go into.
func offerStowing(w *world.World, m *world.Menu, holder *party.Character, t *gear.Thing) {
	for _, c := range w.Party {
		for _, b := range c.Pack.Things() {
			if b == t || !w.Label(b).Bag {
				continue
			}
			id, label := view.DoStow.Of(b.ID), "Put it in "+c.Name+"'s "+w.ItemName(b)
			if err := gear.CanPut(t, b); err != nil {
				m.Withhold(id, label, err.Error()).Item = b.ID
				continue
			}
			stow := offerPutting(w, m, id, label, t, b, func() {
				if reachInto(w, holder, b) {
					put(w, t, b)
				}
			})
			stow.ForItem(b.ID).WithWarning(cmp.Or(stow.Warning, openingWarning(w, b)))
		}
	}
}

func offerPutting(w *world.World, m *world.Menu, id view.Do, label string, t, b *gear.Thing, do func()) *world.Choice {
	c := m.Add(id, label, do)
	if !bag.IsMagic(b.Item().Base) {
		return c
	}
	if w.Lore.PutRisks(t, b) {
		c.WithWarning("That can blow up the bag, all that is in it, and this too. Put it in?")
	}
	c.Stakes = func() []view.Odds {
		holder, _ := w.Party.Holding(b.ID)
		return w.DeathOdds(holder, func(src *chance.Source) int {
			if !w.Lore.MightExplode(src, t, b) {
				return 0
			}
			return bag.ExplosionDamage(src)
		})
	}
	return c.WithOdds(func() []view.Odds {
		odds := wager.Once("bag-explode", wager.Terms{Label: "The bag explodes", Risk: "to explode"}, func(src *chance.Source) wager.Result {
			return wager.Feared(b, w.Lore.MightExplode(src, t, b))
		})
		if !slices.ContainsFunc(odds.Outcomes, func(o view.Outcome) bool { return !o.Good }) {
			return nil
		}
		return []view.Odds{odds}
	})
}

// put moves a thing from anyone's pack into an open bag.
func put(w *world.World, t, b *gear.Thing) {
	owner, _ := w.Party.Holding(t.ID)
	holder, _ := w.Party.Holding(b.ID)
	owner.Pack.Remove(t)
	holder.Pack.Force(t) // only in passing, so it needs no room
	r, err := holder.Pack.Put(&w.Dice.Magic, &w.Lore, t, b)
	if err != nil {
		w.Note(err.Error())
	}
	kind := event.Item
	if len(r.Destroyed) > 0 {
		kind = event.Explode
	}
	w.Report(holder, kind, r)
}
