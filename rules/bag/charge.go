package bag

import (
	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/item"
)

// MaxCharges is the most that recharging can bring a bag to.
const MaxCharges = 50

// DevourMessage is heard when recharging devours a bag's contents, if it had any.
const DevourMessage = "You hear loud crunching sounds from the bag."

// NewCharges rolls the charges of a new bag.
func NewCharges(src *chance.Source) int { return src.Roll(chance.D(1, 30)) }

// A Recharging is the result of a try at recharging.
type Recharging struct {
	Bag     item.Item // with its new charges, and marked as recharged for good
	Devours bool      // whatever was inside is destroyed
}

// Recharge rolls the effect on a bag of a scroll, or other source of charging, of some
// beatitude. It can be done any number of times, and never explodes.
func Recharge(src *chance.Source, bag item.Item, source item.Beatitude) Recharging {
	bag.Recharged++
	if source == item.Cursed {
		if bag.Beatitude != item.Blessed {
			bag.Charges = 0
		}
		return Recharging{Bag: bag}
	}
	gain := chance.D(1, 5)
	if source == item.Blessed {
		gain = gain.Plus(5)
		if bag.Charges <= 10 {
			gain = chance.D(1, 10).Plus(5)
		}
	}
	bag.Charges = min(min(max(bag.Charges, 0), MaxCharges)+src.Roll(gain), MaxCharges)
	return Recharging{Bag: bag, Devours: true}
}

// Cancelled returns a bag after a zap of cancellation: spent, and neither blessed nor cursed.
func Cancelled(bag item.Item) item.Item {
	bag.Charges, bag.Beatitude = 0, item.Uncursed
	return bag
}
