// Package content is the campaigns' data files, and [Load], which checks them and
// returns the value that a game is handed. Package def says what each field means.
package content

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"sync"

	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/features"
	"github.com/longodds/longodds/internal/engine/game"
)

//go:embed data short
var embedded embed.FS

func folder(name string) fs.FS {
	files, _ := fs.Sub(embedded, name) // the name is valid
	return files
}

// Files returns the data of the standard campaign.
func Files() fs.FS { return folder("data") }

var (
	// Standard returns the standard campaign.
	Standard = shipped(Files())
	short    = shipped(Files(), folder("short"))
)

// shipped loads files that are inside the program, so a fault in one is a bug that panics,
// and that this package's tests find first.
func shipped(folders ...fs.FS) func() *def.Content {
	return sync.OnceValue(func() *def.Content {
		c, err := Load(folders...)
		if err != nil {
			panic("content: " + err.Error())
		}
		return c
	})
}

// For returns the content of a campaign with some options.
func For(o game.Options) *def.Content {
	if o.Short {
		return short()
	}
	return Standard()
}

// Resume loads a snapshot with the content that it was made from.
func Resume(snapshot []byte) (*game.Game, error) {
	return game.LoadWith(For, snapshot)
}

// Load reads a campaign's files, and reports anything in them that the engine could not play.
// Each folder after the first is laid over it, and holds only what differs.
func Load(folders ...fs.FS) (*def.Content, error) {
	c, files := &def.Content{}, layers(folders)
	var dungeon struct {
		Floors  []*def.Floor  `toml:"floor"`
		Layouts []*def.Layout `toml:"layout"`
	}
	var twists struct {
		HouseRules []*def.HouseRule `toml:"rule"`
		Handicaps  []def.Twist      `toml:"step"`
	}
	var followers struct {
		Rescue  def.Rescue   `toml:"rescue"`
		Outfits []def.Outfit `toml:"outfit"`
	}
	for _, table := range []struct {
		name string
		into any
	}{
		{"story", &c.Story}, {"floors", &dungeon}, {"layouts", &dungeon}, {"rooms", &c.Rooms}, {"families", &c.Families},
		{"rewards", &c.Rewards}, {"spells", &c.Spells}, {"recruits", &c.Recruits}, {"aliases", &c.Aliases},
		{"quest", &c.Quest}, {"house_rules", &twists}, {"handicaps", &twists}, {"stakes", &c.Stakes}, {"dares", &c.Dares},
		{"gear/rules", &c.Gear.GearFigures}, {"gear/facets", &c.Gear.Facets}, {"gear/loot", &c.Gear.Supplies},
		{"gear/artifacts", &c.Gear.Artifacts}, {"rescue", &followers},
	} {
		if err := files.decode(table.name+".toml", table.into); err != nil {
			return nil, err
		}
	}
	if len(dungeon.Layouts) != len(dungeon.Floors) {
		return nil, fmt.Errorf("there are %d layouts for %d floors", len(dungeon.Layouts), len(dungeon.Floors))
	}
	for i, f := range dungeon.Floors {
		f.Layout, c.Floors = dungeon.Layouts[i], append(c.Floors, f)
	}
	c.HouseRules, c.Handicaps = twists.HouseRules, twists.Handicaps
	c.Rescue, c.Gear.Supplies.Outfits = followers.Rescue, append(c.Gear.Supplies.Outfits, followers.Outfits...)
	c.Gear.Types = map[string]*def.Item{}
	err := cmp.Or(
		decodeEach(files, "items", func(types map[string]*def.Item) { maps.Copy(c.Gear.Types, types) }),
		decodeEach(files, "monsters", func(file map[string][]*def.Species) { c.Bestiary = append(c.Bestiary, file["monster"]...) }),
	)
	if err == nil {
		err = features.Link(c)
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// decodeEach reads every file of a folder, in the order of their names.
func decodeEach[T any](files layers, folder string, add func(T)) error {
	for _, name := range files.names(folder) {
		var table T
		if err := files.decode(name, &table); err != nil {
			return err
		}
		add(table)
	}
	return nil
}
