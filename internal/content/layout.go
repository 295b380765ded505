package content

import (
	"errors"
	"fmt"
	"strings"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/view"
)

// A Layout is the character of one floor: what package maze builds it from.
type Layout struct {
	Theme string `toml:"theme"`
	// Sketch is the part of the floor that every seed shares. layouts.toml has its key.
	Sketch []string `toml:"sketch"`
	Mirror bool     `toml:"mirror"` // both halves get the same rooms and passages

	RoomMin  int `toml:"room_min"` // the sides of a room, in cells
	RoomMax  int `toml:"room_max"`
	Scatter  int `toml:"scatter"`  // rooms to try for in the wilds
	Spacing  int `toml:"spacing"`  // cells kept between each of those and any other room
	Straight int `toml:"straight"` // percent of a passage's steps that keep their heading
	Loops    int `toml:"loops"`    // ways to add, at most, once the floor is connected

	SecretDoors   int `toml:"secret_doors"` // shortcuts, at most
	Closets       int `toml:"closets"`
	SecretClosets int `toml:"secret_closets"`

	Fights       chance.Dice `toml:"fights"`
	GardenChance int         `toml:"garden_chance"` // percent
	WellChance   int         `toml:"well_chance"`   // percent
	// Gentle is the reach, in steps from the stairs up, of a corner with no fixed fight
	// and no hazard. The floor's garden, its well and one closet are in it.
	Gentle int `toml:"gentle"`
	// MoatSteps is about how far from the stairs up the Moat Monsters are, if it has them.
	MoatSteps int `toml:"moat_steps"`
	// Stockable limits the plain rooms that can be populated. 0 allows them all.
	Stockable int `toml:"stockable"`

	DarkPatches int `toml:"dark_patches"`
	AntiMagic   int `toml:"anti_magic"` // patches
	Pits        int `toml:"pits"`
	Chutes      int `toml:"chutes"`
	Teleporters int `toml:"teleporters"`
	Alarms      int `toml:"alarms"`
}

type layoutTable struct {
	Layouts []Layout `toml:"layout"`
}

var layouts = table("layouts", func(t *layoutTable) error {
	for i := range t.Layouts {
		if err := t.Layouts[i].check(); err != nil {
			return fmt.Errorf("floor %d: %w", i+1, err)
		}
	}
	return nil
})

// LayoutOf returns the layout of a floor, counted from 1.
func LayoutOf(floor int) *Layout { return &layouts().Layouts[floor-1] }

func (l *Layout) check() error {
	if len(l.Sketch) != view.Size {
		return fmt.Errorf("the sketch has %d rows, not %d", len(l.Sketch), view.Size)
	}
	for y, row := range l.Sketch {
		if len(row) != view.Size {
			return fmt.Errorf("row %d of the sketch has %d cells, not %d", y, len(row), view.Size)
		}
	}
	if strings.Count(strings.Join(l.Sketch, ""), "U") != 1 {
		return errors.New("the sketch needs one U, for the stairs up")
	}
	if l.RoomMin < 1 || l.RoomMax < l.RoomMin {
		return fmt.Errorf("rooms cannot be from %d to %d cells wide", l.RoomMin, l.RoomMax)
	}
	return nil
}
