package content

import (
	"fmt"

	"github.com/longodds/longodds/chance"
)

// A Reward is a row of what fights pay.
type Reward struct {
	Chest bool        `toml:"chest"`
	Gold  chance.Dice `toml:"gold"`
	Items []int       `toml:"items"` // the percent chance of each
}

var rewards = table("rewards", func(rows *map[string]*Reward) error {
	for name, r := range *rows {
		if r.Gold.Min() < 1 {
			return fmt.Errorf("%s pays no gold", name)
		}
	}
	return nil
})

// RewardNamed returns a reward row, or nil.
func RewardNamed(name string) *Reward { return (*rewards())[name] }
