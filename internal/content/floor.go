package content

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/rules/wizardry"
)

// Floors is the depth of the dungeon.
const Floors = 6

// A Floor is who lives on one floor, and what it pays. floors.toml explains each field.
type Floor struct {
	Name         string         `toml:"name"`
	Arrival      string         `toml:"arrival"`
	Common       []Kin          `toml:"-"`
	Rare         []Kin          `toml:"-"`
	Gentle       []Kin          `toml:"gentle"`
	Fixed        []Kin          `toml:"fixed"`
	LargestGroup int            `toml:"largest_group"`
	XP           int            `toml:"xp"`
	Gold         int            `toml:"gold"`
	Cloud        int            `toml:"cloud"`
	Traps        map[string]int `toml:"traps"`
	// Landmark is the floor's own fight: the Moat Monsters, a keeper or the dragon.
	Landmark Landmark   `toml:"landmark"`
	Waves    []Landmark `toml:"wave"` // of the last battle

	trapWeights []int
}

// A Landmark is a scripted fight.
type Landmark struct {
	Monster  Kin      `toml:"monster"`
	Greeting string   `toml:"greeting"`
	Seal     string   `toml:"seal"`
	Gifts    []string `toml:"gifts"` // item types that it always leaves
}

type floorTable struct {
	Floors []*Floor `toml:"floor"`
}

var floors = table("floors", func(t *floorTable) error {
	if len(t.Floors) != Floors {
		return fmt.Errorf("%d floors, not %d", len(t.Floors), Floors)
	}
	for i, f := range t.Floors {
		f.fillPools(i + 1)
		if err := f.prepare(); err != nil {
			return fmt.Errorf("floor %d: %w", i+1, err)
		}
	}
	return nil
})

func (f *Floor) fillPools(number int) {
	for _, s := range Bestiary() {
		if slices.Contains(s.Common, number) {
			f.Common = append(f.Common, Kin{s})
		}
		if slices.Contains(s.Rare, number) {
			f.Rare = append(f.Rare, Kin{s})
		}
	}
}

func (f *Floor) prepare() error {
	if len(f.Common) == 0 || len(f.Rare) == 0 || len(f.Fixed) == 0 || len(f.Traps) == 0 || f.LargestGroup < 1 {
		return errors.New("it needs its pools, its traps and a largest group")
	}
	f.trapWeights = make([]int, len(wizardry.Traps()))
	for name, weight := range f.Traps {
		var trap wizardry.Trap
		if err := trap.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		f.trapWeights[trap] = weight
	}
	return nil
}

// FloorNumbered returns a floor, from 1.
func FloorNumbered(n int) *Floor { return floors().Floors[n-1] }

// ChestTrap rolls the trap of a chest on a floor.
func ChestTrap(src *chance.Source, floor int) wizardry.Trap {
	if wizardry.Trapless(src, floor) {
		return wizardry.NoTrap
	}
	return wizardry.Trap(src.Pick(FloorNumbered(floor).trapWeights...))
}

// Seals returns the names of the keepers' seals, shallowest first.
// The list is shared, so must not be changed.
var Seals = sync.OnceValue(func() (seals []string) {
	for _, f := range floors().Floors {
		if f.Landmark.Seal != "" {
			seals = append(seals, f.Landmark.Seal)
		}
	}
	return seals
})
