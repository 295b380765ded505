package party

import (
	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/rules/wizardry"
)

// limpPenalty is what a wounded leg takes off Agility.
const limpPenalty = 3

// Wearer returns the character as gear sees them.
func (c *Character) Wearer() gear.Wearer {
	return gear.Wearer{Class: c.Class, Alignment: c.Alignment, Level: c.Level}
}

// A fitting is all that a kit was summed from.
type fitting struct {
	pack   gear.Revision
	wearer gear.Wearer
	summed bool
}

// A dressing is what the kit makes of some attributes.
type dressing struct{ born, worn wizardry.Attributes }

// Kit returns what the character's gear does now. It must not be changed.
func (c *Character) Kit() *gear.Kit {
	c.keepFit()
	return &c.kit
}

// keepFit brings the kit up to date, and with it the hit points and casts that gear gives.
// It is small enough to be inlined, so that a forecast pays nothing for it.
func (c *Character) keepFit() {
	if c.loan == nil {
		c.refit()
	}
}

func (c *Character) refit() {
	pack, wearer := c.Pack.Revision(), c.Wearer()
	if was := &c.fitted; was.pack == pack && was.wearer == wearer && was.summed {
		return
	}
	c.fitted = fitting{pack, wearer, true}
	c.putOn(c.Pack.Kit(wearer))
}

func (c *Character) putOn(kit gear.Kit) {
	had := c.kit.Casts
	if c.kit = kit; kit.Casts < had {
		c.Refresh(0) // the casts that gear gave go with it
	}
	c.dress()
	c.capHP()
}

func (c *Character) dress() { c.dressed = dressing{c.Born, c.kit.Attributes(c.Born)} }

func (c *Character) capHP() {
	most := c.MaxHP()
	c.HP = min(c.HP, most)
}

// MaxHP returns the most hit points, with gear.
func (c *Character) MaxHP() int { return max(c.RolledHP+c.Kit().HP, 1) }

// Attributes returns the attributes as they are now, with gear.
func (c *Character) Attributes() wizardry.Attributes {
	if c.keepFit(); c.Born != c.dressed.born {
		c.dress()
	}
	a := c.dressed.worn
	if c.Limp > 0 {
		a[wizardry.Agility] = max(a[wizardry.Agility]-limpPenalty, wizardry.MinAttribute)
	}
	return a
}

// Swings returns how many times the character swings in one fight action.
func (c *Character) Swings() int {
	swings := max(wizardry.Swings(wizardry.Character{Class: c.Class, Level: c.Level}), c.Kit().Swings)
	if c.Has(def.Speed) {
		swings++
	}
	return swings
}

// Wards reports whether the character has protection from a species.
func (c *Character) Wards(s *def.Species) bool {
	return c.Kit().Wards.Has(s.Kinds) || c.Has(def.Displacement)
}

func (c *Character) healing() int {
	if c.Has(def.Regeneration) {
		return c.Kit().Healing + 1
	}
	return c.Kit().Healing
}

// cheatDeath spends whatever gave the character a second life.
func (c *Character) cheatDeath(log *event.Log) {
	c.Good(log, event.Cure, "{who} dies, and then does not. Something that saved a life crumbles away.")
	c.OwnPack().SaveLife()
	c.Settle()
	c.HP = c.MaxHP()
}

// Outfitted returns the members as choosing gear sees them.
func (p Party) Outfitted() []gear.Member {
	members := make([]gear.Member, len(p))
	for i, c := range p {
		members[i] = gear.Member{
			Wearer: c.Wearer(), Name: c.Name, Attributes: c.Born, BackRow: i >= wizardry.FrontRow, Pack: &c.Pack,
		}
	}
	return members
}

// Holding returns a thing that is not in a bag, with whoever has it, or nils.
func (p Party) Holding(id int) (*Character, *gear.Thing) {
	for _, c := range p {
		for _, t := range c.Pack.Things() {
			if t.ID == id {
				return c, t
			}
		}
	}
	return nil, nil
}

// Bearer returns who should carry a thing: whoever has a stack of it, or else has
// the most room. It is nil if nobody has any.
func (p Party) Bearer(t *gear.Thing) (bearer *Character) {
	for _, c := range p {
		if !c.Alive() || !c.Pack.Fits(t) {
			continue
		}
		for _, held := range c.Pack.Things() {
			if held.Known() && t.Known() && held.Item().StacksWith(t.Item().Base) {
				return c
			}
		}
		if bearer == nil || c.Pack.Room() > bearer.Pack.Room() {
			bearer = c
		}
	}
	return bearer
}
