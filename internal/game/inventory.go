package game

import (
	"sync"

	"github.com/longodds/longodds/internal/gear"
	"github.com/longodds/longodds/internal/view"
)

// An inventory is what the pack's and the shop's menus work out about the party's gear,
// each part when it is first wanted. It is slow to take, so it is kept while commands
// only open and close menus, which they show by logging nothing.
type inventory struct {
	canOutfit func() bool
	junk      func() []*gear.Thing
	figures   func() [][]view.Item // for each member
}

func (g *Game) inventory() *inventory {
	if g.taken == nil {
		g.taken = &inventory{
			canOutfit: sync.OnceValue(func() bool { return g.Lore.CanOutfit(g.Party.Outfitted()) }),
			junk:      sync.OnceValue(func() []*gear.Thing { return g.Lore.Junk(g.Party.Outfitted()) }),
			figures: sync.OnceValue(func() (items [][]view.Item) {
				for _, c := range g.Party {
					items = append(items, g.itemViews(c.Pack.Sorted(), g.itemFigures))
				}
				return items
			}),
		}
	}
	return g.taken
}
