package dare

import (
	"cmp"
	"slices"
	"strings"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/base/bounds"
	"github.com/longodds/longodds/internal/base/memo"
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/internal/view"
	"github.com/longodds/longodds/item"
)

// showcase returns a world that knows every item and has seen none, in which prizes are
// drawn and described. Nothing that the party has done can then change them.
func showcase(w *world.World) *world.World {
	return &world.World{Content: w.Content, State: world.State{Lore: gear.Lore{Rules: &w.Content.Gear}}}
}

// mostDraws ends the search in content that has little but harmful things of a class.
const mostDraws = 50

// prizes returns what a lair's dare is for. They are wanted for every view at its door and in its fight.
func prizes(w *world.World, lair world.Place) []gear.Base {
	return drawn.Get(prizeKey{w.Content, w.Options.Seed, lair}, drawsKept, func() (all []gear.Base) {
		dares, src, lore := &w.Content.Dares, stream(w, lair, "prizes"), &showcase(w).Lore
		for _, rule := range dares.Prizes {
			all = append(all, drawPrize(lore, src, rule, lair.Floor+dares.PrizeDepth).Item().Base)
		}
		return all
	})
}

// A prizeKey is all that decides a dare's prizes.
type prizeKey struct {
	content *def.Content
	seed    string
	lair    world.Place
}

var drawn memo.Table[prizeKey, []gear.Base]

const drawsKept = 256

func drawPrize(lore *gear.Lore, src *chance.Source, rule def.PrizeRule, depth int) *gear.Thing {
	var best gear.Item
	for draws, fit := 0, 0; fit < rule.BestOf && draws < mostDraws; draws++ {
		it := lore.LootOf(src, depth, chance.OneOf(src, rule.Classes)).Item()
		if it.Beatitude == item.Cursed || it.Harmful() {
			if best.Type == "" && draws == mostDraws-1 {
				best = it
			}
			continue
		}
		if fit++; best.Type == "" || it.Price() > best.Price() {
			best = it
		}
	}
	return lore.New(best.Base)
}

func prizeViews(w *world.World, d *world.Dare) (views []view.Prize) {
	show, members := showcase(w), w.Party.Outfitted()
	for i, it := range prizes(w, d.Lair) {
		t := show.Lore.New(it)
		p := view.Prize{Name: show.Lore.A(t), Item: show.ItemDetail(t)}
		p.Item.ID, p.Item.Price = prizeIDs+i+1, min(p.Item.Price, w.Lore.Purse())
		switch bearer := gear.BestBearer(members, t); {
		case t.Slot() == "" && t.Power() != nil:
			p.Use = t.Power().Does()
		case t.Slot() == "":
			p.Use = strings.Join(p.Item.Description, " ")
		case bearer < 0:
			p.Use = "Nobody in the party can use it."
		default:
			p.Member, p.Changes = w.Party[bearer].ID, show.Lore.Compare(members[bearer], t)
			p.Use = w.Party[bearer].Name + ": " + changesText(p.Changes)
		}
		views = append(views, p)
	}
	return views
}

// prizeIDs keeps the ids of prizes clear of those of real things and of the shop's goods.
const prizeIDs = 2 * bounds.Vast

func changesText(changes []view.Change) string {
	if len(changes) == 0 {
		return "no figure changes."
	}
	each := make([]string, len(changes))
	for i, c := range changes {
		each[i] = c.Figure + " " + c.From + " → " + c.To
	}
	return strings.Join(each, ", ") + "."
}

// prizeDue reports whether the party has a prize to pick, and the peace to do it.
func prizeDue(w *world.World) bool {
	return w.Dare != nil && w.Dare.Won && w.Fight == nil && len(w.Party) > 0
}

func prizeMenu(w *world.World, m *world.Menu, _ world.OpenMenu) {
	m.Prompt = "The dare is won. Which prize will you take?"
	var goods []view.Item
	for i, p := range prizeViews(w, w.Dare) {
		goods = append(goods, p.Item)
		c := m.Add(view.DoPrize.Of(i+1), p.Item.Name, func() { award(w, i, p) }).WithNote(p.Use).ForItem(p.Item.ID).ForMember(p.Member)
		c.Changes = p.Changes
	}
	m.Detail = func(v *view.View) { v.Goods = goods }
}

// award gives a prize to the member who would gain most by it or, with no such member, to whoever has room.
// One that is better in every figure goes straight on.
func award(w *world.World, i int, p view.Prize) {
	t := w.Lore.New(prizes(w, w.Dare.Lair)[i])
	w.Dare = nil
	w.Pop()
	w.Log.Add(event.Event{Kind: event.Loot, Tone: view.Good, Line: "The prize is {what}.", What: w.Lore.A(t)})
	c := cmp.Or(w.Party.Member(p.Member), w.Party.Bearer(t), w.Party[0])
	worse := func(change view.Change) bool { return !change.Better }
	if len(p.Changes) > 0 && !slices.ContainsFunc(p.Changes, worse) && c.Pack.CanTakeAndEquip(c.Wearer(), t) == nil {
		w.Lore.Behold(t)
		w.Equip(c, c.Pack.Pile(t))
		return
	}
	w.Bestow(c, t)
}
