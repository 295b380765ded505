package save

import (
	"slices"

	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/rules/wizardry"
)

type character struct {
	sheet
	Charms []charm  `json:"charms,omitempty"`
	Spells []string `json:"spells"`
	Pack   pack     `json:"pack"`
}

func (c character) equal(d character) bool {
	return c.sheet == d.sheet && slices.Equal(c.Charms, d.Charms) && slices.Equal(c.Spells, d.Spells) &&
		slices.EqualFunc(c.Pack.Things, d.Pack.Things, thing.equal)
}

// A sheet is all of a character that == can compare.
type sheet struct {
	ID        int                 `json:"id"`
	Name      string              `json:"name"`
	Race      wizardry.Race       `json:"race"`
	Class     wizardry.Class      `json:"class"`
	Alignment wizardry.Alignment  `json:"alignment"`
	Level     int                 `json:"level"`
	Highest   int                 `json:"highest"`
	XP        int                 `json:"xp"`
	Age       int                 `json:"age"`
	Born      wizardry.Attributes `json:"attributes"`
	Sapped    wizardry.Attributes `json:"sapped,omitzero"`
	Drained   int                 `json:"drained,omitempty"`
	HP        int                 `json:"hp"`
	RolledHP  int                 `json:"max_hp"`
	Status    wizardry.Status     `json:"status"`
	Poison    int                 `json:"poison,omitempty"`
	Held      int                 `json:"held,omitempty"`
	Limp      int                 `json:"limp,omitempty"`
	Dazed     int                 `json:"dazed,omitempty"`
	Casts     party.Casts         `json:"casts"`
	Stance    stance              `json:"stance,omitzero"`
	Rank      int                 `json:"rank,omitempty"`
}

type charm struct {
	Trait def.Trait `json:"trait"`
	Turns int       `json:"turns"`
}

type stance struct {
	Shield    int  `json:"shield,omitempty"`
	Silence   int  `json:"silence,omitempty"`
	Wounds    int  `json:"wounds,omitempty"`
	Drained   bool `json:"drained,omitempty"`
	Protected bool `json:"protected,omitempty"`
	Parrying  bool `json:"-"` // it lasts only within a round
}

type body struct {
	Character character `json:"character"`
	Place     place     `json:"place"`
}

func bodyOf(b world.Body) body { return body{characterOf(b.Character), placeOf(b.Place)} }

func (b body) equal(c body) bool { return b.Place == c.Place && b.Character.equal(c.Character) }

func characterOf(c *party.Character) character {
	return character{
		sheet: sheet{
			ID: c.ID, Name: c.Name, Race: c.Race, Class: c.Class, Alignment: c.Alignment, Level: c.Level, Highest: c.Highest, XP: c.XP, Age: c.Age,
			Born: c.Born, Sapped: c.Sapped, Drained: c.Drained, HP: c.HP, RolledHP: c.RolledHP, Status: c.Status, Poison: c.Poison,
			Held: c.Held, Limp: c.Limp, Dazed: c.Dazed, Casts: c.Casts, Stance: stance(c.Stance), Rank: c.Rank,
		},
		Charms: each(c.Charms, func(c party.Charm) charm { return charm(c) }), Spells: c.Spells.IDs(), Pack: pack{each(c.Pack.Things(), thingOf)},
	}
}

func (r *reader) character(c character) *party.Character {
	spells := r.Spells.Blank()
	for _, id := range c.Spells {
		spells.Add(r.spell(id).ID)
	}
	return &party.Character{
		ID: c.ID, Name: c.Name, Race: c.Race, Class: c.Class, Alignment: c.Alignment, Level: c.Level, Highest: c.Highest, XP: c.XP, Age: c.Age,
		Born: c.Born, Sapped: c.Sapped, Drained: c.Drained, HP: c.HP, RolledHP: c.RolledHP, Status: c.Status, Poison: c.Poison,
		Held: c.Held, Limp: c.Limp, Dazed: c.Dazed, Charms: each(c.Charms, func(c charm) party.Charm { return party.Charm(c) }),
		Spells: spells, Casts: c.Casts, Pack: gear.PackOf(each(c.Pack.Things, r.thing)...), Stance: party.Stance(c.Stance), Rank: c.Rank,
	}
}
