// Package save is the stored form of a campaign. It has structs of its own, so the
// engine's can change freely, and it names content by id and never by its wording.
//
// Every JSON name here is a promise to stored campaigns. testdata/keys.txt lists them.
package save

import (
	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/rules/wizardry"
)

// Format is the version of the snapshots that this release writes.
const Format = 2

// A snapshot is a whole campaign. Items, garden cells and generators are in the stable
// forms of their public packages.
type snapshot struct {
	core
	// These are large and seldom change, so the [Writer] keeps their JSON.
	Roster []character `json:"roster,omitempty"`
	Fallen []body      `json:"fallen,omitempty"`
	Lore   lore        `json:"lore"`
	Floors []floor     `json:"floors,omitempty"`
}

// The core is the part of a snapshot that is written afresh after each command.
type core struct {
	Format  int        `json:"format"`
	Options options    `json:"options"`
	Seq     int        `json:"seq"`
	Turn    int        `json:"turn"`
	Dice    dice       `json:"dice"`
	Menus   []openMenu `json:"steps,omitempty"`

	Party     []character `json:"party"`
	Carried   []character `json:"carried,omitempty"`
	LastID    int         `json:"last_id"`
	Heirs     []string    `json:"heirs,omitempty"`
	Inherited int         `json:"inherited,omitempty"`

	Gold    int      `json:"gold"`
	Luck    int      `json:"luck,omitempty"`
	Wishes  int      `json:"wishes,omitempty"`
	Species []string `json:"species"`
	Taught  []string `json:"taught,omitempty"`

	Foray  foray  `json:"foray"`
	Fight  *fight `json:"fight,omitempty"`
	Chest  *chest `json:"chest,omitempty"`
	Dare   *dare  `json:"dare,omitempty"`
	Quest  quest  `json:"quest"`
	Ledger ledger `json:"ledger"`
	Annals annals `json:"annals"`
}

type options struct {
	Seed    string `json:"seed"`
	Sandbox bool   `json:"sandbox,omitempty"`
	Restock bool   `json:"restock,omitempty"`

	Company  string `json:"company,omitempty"`
	Short    bool   `json:"short,omitempty"`
	Handicap int    `json:"handicap,omitempty"`
}

type dice struct {
	Town   chance.Source `json:"town"`
	Maze   chance.Source `json:"maze"`
	Combat chance.Source `json:"combat"`
	Loot   chance.Source `json:"loot"`
	Magic  chance.Source `json:"magic"`
}

type openMenu struct {
	Menu     string          `json:"menu"`
	Member   int             `json:"member,omitempty"`
	Item     int             `json:"item,omitempty"`
	Spell    string          `json:"spell,omitempty"`
	Number   int             `json:"number,omitempty"`
	Text     string          `json:"text,omitempty"`
	Do       string          `json:"do,omitempty"`
	Draft    *draft          `json:"draft,omitempty"`
	Ancestor *ancestor       `json:"ancestor,omitempty"`
	Offer    *wizardry.Offer `json:"offer,omitempty"`
}

type draft struct {
	Name       string              `json:"name"`
	Race       wizardry.Race       `json:"race"`
	Class      wizardry.Class      `json:"class"`
	Alignment  wizardry.Alignment  `json:"alignment"`
	Attributes wizardry.Attributes `json:"attributes"`
}

type ancestor struct {
	Name         string              `json:"name"`
	Race         wizardry.Race       `json:"race"`
	Class        wizardry.Class      `json:"class"`
	Alignment    wizardry.Alignment  `json:"alignment"`
	Attributes   wizardry.Attributes `json:"attributes"`
	Key          string              `json:"key"`
	Campaign     string              `json:"campaign,omitempty"`
	Sandbox      bool                `json:"sandbox,omitempty"`
	Level        int                 `json:"level"`
	MageSpells   int                 `json:"mage_spells"`
	PriestSpells int                 `json:"priest_spells"`
	Gold         int                 `json:"gold"`
}

type foray struct {
	At      place `json:"at"`
	Facing  int   `json:"facing"`
	From    point `json:"from"`
	Light   int   `json:"light,omitempty"`
	Insight int   `json:"insight,omitempty"`
	Warded  bool  `json:"warded,omitempty"`
	Alarmed bool  `json:"alarmed,omitempty"`
	Job     *job  `json:"job,omitempty"`
	Streak  int   `json:"streak,omitempty"`
}

type job struct {
	At   place `json:"at"`
	Done int   `json:"done"`
}
