package game

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/longodds/longodds/internal/engine/chest"
	"github.com/longodds/longodds/internal/engine/combat"
	"github.com/longodds/longodds/internal/engine/dare"
	"github.com/longodds/longodds/internal/engine/encounter"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/engine/quest"
	"github.com/longodds/longodds/internal/engine/reckoning"
	"github.com/longodds/longodds/internal/engine/wipe"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/internal/view"
)

// Glance returns the view without what is slow to build: the actions' odds and
// comparisons, the maze's marks, a chest's chances, prizes in a fight, the spells and attack of all but
// the member awaited in a fight and, outside the menus "pack", "shop" and "buy", items.
// It is for players that need speed, which can ask for Odds one action at a time.
// Its actions and party are good only until the next glance, which reuses their memory.
func (g *Game) Glance() view.View {
	g.glanced = g.glance(g.glanced.Actions[:0], g.glanced.Party[:0])
	return g.glanced
}

func (g *Game) glance(actions []view.Action, members []view.Member) view.View {
	w, m := g.w, g.menu()
	v := view.View{
		Seq: w.Seq, Scene: m.Scene, Won: w.Won, Lost: w.Lost(), Menu: w.TopMenu().Menu, Title: m.Title, Prompt: m.Prompt, Actor: m.Actor,
		Actions: slices.Grow(actions, len(m.Choices))[:len(m.Choices)], Campaign: campaignView(w), Party: memberViews(w, members, w.Party),
	}
	for i := range m.Choices {
		v.Actions[i] = m.Choices[i].Action
	}
	if v.Menu == view.MenuPack || v.Menu == view.MenuShop || v.Menu == view.MenuBuy {
		for i, c := range w.Party {
			v.Party[i].Items = w.PackView(c, world.WithFigures)
		}
	}
	if v.Menu == view.MenuBuy || v.Menu == view.MenuPrize {
		m.Detail(&v)
	}
	if w.Below() {
		v.Maze, v.Lair = mazeView(w), encounter.LairView(w)
	} else {
		v.Roster = rosterView(w)
	}
	if w.Fight != nil {
		v.Fight = w.Battle().View()
		v.Fight.Dare = dare.InFight(w)
		if i := slices.IndexFunc(w.Party, func(c *party.Character) bool { return c.ID == m.Actor }); i >= 0 {
			v.Party[i].Spells, v.Party[i].Attack = w.Party[i].Spells.IDs(), w.Party[i].AttackText()
		}
	}
	quest.Describe(w, &v)
	return v
}

// Odds returns the odds of one of the actions on offer.
func (g *Game) Odds(action string) []view.Odds {
	if c := g.menu().Find(action); c != nil {
		return c.AllOdds()
	}
	return nil
}

// View returns all that the party knows, and all that it can do.
func (g *Game) View() view.View {
	w := g.w
	v, m := g.glance([]view.Action{}, []view.Member{}), g.menu()
	for i, c := range m.Choices {
		v.Actions[i].Odds = c.AllOdds()
		if c.Compare != nil {
			v.Actions[i].Changes = c.Compare()
		}
	}
	if reckoning.Due(w) {
		v.Wipe, v.Reckoning = wipe.View(w), reckoning.Of(w)
	}
	v.Unavailable = m.Withheld
	for i := range v.Unavailable {
		v.Unavailable[i].Reason = w.Lore.Blur(v.Unavailable[i].Reason)
	}
	detail := world.Brief
	if m.Scene == view.ScenePack || m.Scene == view.SceneShop {
		detail = world.Described
	}
	for i, c := range slices.Concat(w.Party, w.Roster)[:len(v.Party)+min(len(w.Roster), len(v.Roster))] {
		member := memberAt(&v, i)
		member.Spells, member.Attack, member.Items = c.Spells.IDs(), c.AttackText(), w.PackView(c, detail)
		if w.Fight != nil {
			if o, given := w.Fight.OrderFor(c); given {
				member.Order = o.String()
			}
		}
	}
	if w.Below() {
		v.Maze.Marks = marks(w)
		if h := w.HeapAt(w.At.Point); h != nil {
			v.Goods = w.ItemViews(h.Things, world.Described)
		}
	}
	if v.Fight != nil && v.Fight.Dare != nil {
		v.Fight.Dare.Prizes = dare.Prizes(w)
	}
	if w.Chest != nil {
		v.Chest = chest.View(w)
	}
	if m.Detail != nil {
		m.Detail(&v)
	}
	return v
}

// memberAt counts through a view's party and then its roster.
func memberAt(v *view.View, i int) *view.Member {
	if i < len(v.Party) {
		return &v.Party[i]
	}
	return &v.Roster[i-len(v.Party)]
}

func memberViews(w *world.World, into []view.Member, p party.Party) []view.Member {
	members := slices.Grow(into, len(p))[:len(p)]
	for i, c := range p {
		members[i] = c.Glance(w.Ward())
	}
	return members
}

func rosterView(w *world.World) []view.Member {
	roster := memberViews(w, make([]view.Member, 0, len(w.Roster)+len(w.Fallen)), w.Roster)
	for _, body := range w.Fallen {
		m := body.Character.Glance(0)
		m.Where = "floor " + strconv.Itoa(body.Place.Floor)
		roster = append(roster, m)
	}
	return roster
}

func campaignView(w *world.World) view.Campaign {
	o := w.Options
	c := view.Campaign{
		Seed: o.Seed, Sandbox: o.Sandbox, Turn: w.Turn, Gold: w.Gold, Fortune: w.Fortune(),
		AllSeals: len(w.Content.Seals), Prize: w.Prize, Deepest: w.Deepest(), Wipes: w.Wipes, Goal: cmp.Or(wipe.Goal(w), quest.Goal(w)),
		Company: w.Company().ID, Short: o.Short, Handicap: o.Handicap, Floors: len(w.Floors),
		Streak: w.Streak, StreakBonus: w.StreakBonus(), NextBonus: w.NextStreakBonus(),
	}
	for _, seal := range w.Seals {
		c.Seals = append(c.Seals, seal.Name)
	}
	add := func(name string, n int) {
		if n > 0 {
			c.Effects = append(c.Effects, name+" "+strconv.Itoa(n))
		}
	}
	add("light", w.Light)
	add("Latumapic", w.Insight)
	add("Maporfic", w.SpellWard())
	add("wishes", w.Wishes)
	add("bodies carried", len(w.Carried))
	if w.AntiMagic() {
		c.Effects = append(c.Effects, "no magic")
	}
	return c
}

func mazeView(w *world.World) *view.Maze {
	v := &view.Maze{
		Position: w.Position(), Name: w.Level().Name, Theme: w.Level().Layout.Theme,
		Sight: w.Sight(), Light: w.Lit(), Hallucinating: w.Party.Dazed(), AntiMagic: w.AntiMagic(), Map: w.Maze().Map(),
	}
	if rule := w.HouseRule(); rule != nil {
		v.HouseRule = &rule.View
	}
	return v
}

// marks returns the floor's own marks, and those for what lies loose on it.
func marks(w *world.World) []view.Mark {
	marks, all := w.Maze().Marks(), w.Content.Bestiary
	for i := range marks {
		if m := &marks[i]; w.Party.Dazed() && m.Family != "" {
			mirage := combat.Mirage(all, all[(m.X+m.Y)%len(all)], w.Turn)
			m.Name, m.Family, m.Species = strings.ToLower(mirage.Name), mirage.Family, mirage.ID
		}
	}
	add := func(at maze.Point, kind view.MarkKind, name string) {
		marks = append(marks, view.Mark{X: at.X, Y: at.Y, Kind: kind, Name: name})
	}
	for _, h := range w.Here().Heaps {
		if w.Maze().Known(h.At) {
			add(h.At, view.MarkItems, w.HeapName(h))
		}
	}
	for _, cloud := range w.Here().Clouds {
		add(cloud.At, view.MarkCloud, "stinking cloud")
	}
	for i, body := range w.Fallen {
		if body.Place.Floor == w.At.Floor && (i == 0 || w.Fallen[i-1].Place != body.Place) {
			add(body.Place.Point, view.MarkBodies, "the fallen")
		}
	}
	return marks
}
