package bot

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/longodds/longodds/internal/view"
)

// A purchase is a piece of gear for a member. The bot makes each only once.
type purchase struct {
	ware   string
	member int
}

// A ledger is what the bot remembers of the shop.
type ledger struct {
	bought    map[purchase]bool
	prices    map[string]int
	read      map[string]int // for each shelf, the deepest floor known when it was last read
	recharged map[int]bool   // the wands that would burst if it were done again
}

func newLedger() ledger {
	return ledger{map[purchase]bool{}, map[string]int{}, map[string]int{}, map[int]bool{}}
}

func (b *Bot) inShop() plan {
	b.look()
	return b.first((*Bot).equip, (*Bot).sell, (*Bot).uncurse, (*Bot).browse)
}

// spareGold returns what is left once enough is put by for the temple.
func (b *Bot) spareGold() int {
	return b.v.Campaign.Gold - tastes().Nerve.Savings*(b.goalFloor()-1)*b.topLevel()
}

func (b *Bot) sell() plan {
	if b.offered("sell-junk") && b.once("junk", b.packs.room) {
		return plan{"sell-junk"}
	}
	p := plan{"sell"}
	for i := range b.packs.things {
		if t := &b.packs.things[i]; !b.worthKeeping(t) && b.once("sell", t.ID) {
			p = append(p, id("sell", t.ID))
		}
	}
	if len(p) == 1 {
		return nil
	}
	return p
}

func (b *Bot) worthKeeping(t *thing) bool {
	switch {
	case t.Worn || t.Slot == "quiver":
		return true
	case !t.Identified:
		return b.packs.room >= 2*tastes().Nerve.Room
	case slices.Contains(tastes().Keep, t.Type), t.Slot == "" && t.Name != strings.ToLower(t.Name): // an artifact has a proper name
		return true
	}
	return t.does("wish") && !b.shop.recharged[t.ID] ||
		t.uses > 0 && (tastes().devices[t.Type] != nil || slices.ContainsFunc(tastes().Keep, t.does) || holyWater(t))
}

// uncurse pays to be rid of cursed gear.
func (b *Bot) uncurse() plan {
	if t := b.holding(func(t *thing) bool { return t.Worn && t.Cursed }); t != nil && b.once("uncurse", t.ID) {
		return plan{"services", id("uncurse", t.ID)}
	}
	return nil
}

// browse goes to the shelf of the first thing on the shopping list that the party wants.
func (b *Bot) browse() plan {
	if slices.ContainsFunc(b.v.Roster, needsTemple) {
		return nil
	}
	for i := range tastes().Shopping {
		w := &tastes().Shopping[i]
		if unread := b.shop.read[w.Shelf] <= b.v.Campaign.Deepest; (unread || b.buyer(w) != nil) && b.once(w.Shelf, 0) {
			b.shop.read[w.Shelf] = b.v.Campaign.Deepest + 1
			return plan{"buy:" + w.Shelf}
		}
	}
	return nil
}

func (b *Bot) atShelf() plan {
	b.look()
	for i := range tastes().Shopping {
		w := &tastes().Shopping[i]
		ware := b.labelled(w.Name)
		if ware == nil {
			continue
		}
		b.shop.prices[w.Name] = priceOf(ware)
		m := b.buyer(w)
		if m == nil || !b.once(w.Name, m.ID+partySize*b.stocked(w)) {
			continue
		}
		b.packs.stale = true
		if w.Slot == "" {
			return plan{ware.ID, "buy"}
		}
		b.shop.bought[purchase{w.Name, m.ID}] = true
		return plan{ware.ID, id("equip", m.ID)}
	}
	return nil
}

func (b *Bot) labelled(name string) *view.Action {
	for i := range b.v.Actions {
		if label, _, _ := strings.Cut(b.v.Actions[i].Label, " ("); label == name {
			return &b.v.Actions[i]
		}
	}
	return nil
}

func priceOf(ware *view.Action) int {
	price, _ := strconv.Atoi(strings.TrimSuffix(ware.Note, " gold"))
	return price
}

// buyer returns the member who wants a ware, or nil if nobody does or it is too dear.
func (b *Bot) buyer(w *ware) *view.Member {
	price, stocked := b.shop.prices[w.Name]
	switch {
	case !stocked || price > b.spareGold():
		return nil
	case w.Slot == "":
		if b.stocked(w) >= w.Keep || w.For != "" && !b.calledFor(w.For) {
			return nil
		}
		return &b.v.Party[0]
	}
	return b.find(func(m *view.Member) bool {
		// The price is the only measure of a thing that a glance gives, and the shop pays half.
		return slices.Contains(w.Classes, m.Class) && !b.shop.bought[purchase{w.Name, m.ID}] && m.Room > 0 &&
			!slices.ContainsFunc(m.Items, func(it view.Item) bool { return it.Worn && it.Slot == w.Slot && 2*it.Price >= price })
	})
}

// calledFor reports whether the party holds a lamp to bless or a wand of wishing to charge.
func (b *Bot) calledFor(effect string) bool {
	return b.holding(func(t *thing) bool {
		return t.does(effect) && (effect != "djinni" || !blessed(t)) && !b.shop.recharged[t.ID]
	}) != nil
}

// stocked returns how many uses of a supply the party has.
func (b *Bot) stocked(w *ware) (n int) {
	for i := range b.packs.things {
		if t := &b.packs.things[i]; t.Type == cmp.Or(w.Type, w.Name) {
			n += t.uses
		}
	}
	return n
}
