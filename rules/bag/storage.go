package bag

import (
	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/item"
)

// Devoured rolls how many of so many stacks vanish when a bag of tricks or of holding is
// opened. Only a cursed one eats, and each stack is rolled for alone, so give 1 to learn
// the fate of a particular stack. An inner container is one stack with all that it holds.
func Devoured(src *chance.Source, b item.Beatitude, stacks int) int {
	if b != item.Cursed {
		return 0
	}
	return src.Count(stacks, 1, 13)
}

// The catalogue's names for the items that these rules tell apart.
const (
	ofTricks     = "bag of tricks"
	ofHolding    = "bag of holding"
	cancellation = "wand of cancellation"
)

// IsMagic reports whether an item is a container that a trigger can blow up.
func IsMagic(container item.Item) bool {
	return container.Type == ofTricks || container.Type == ofHolding
}

// IsTrigger reports whether an item can blow up a magic bag that it is put into.
func IsTrigger(it item.Item) bool {
	return it.Type == ofHolding || (it.Type == ofTricks || it.Type == cancellation) && it.Charges > 0
}

// Explodes rolls for one trigger as it goes into a magic bag, wrapped in so many other
// containers. An explosion destroys the bag, its contents and all that was being put in.
func Explodes(src *chance.Source, wrappings int) bool {
	wrappings = min(max(wrappings, 0), 127) // from there on it is certain again
	return src.Chance(wrappings+1, 1<<min(wrappings, 7))
}

// ExplosionDamage rolls the harm to whoever blew up a bag.
func ExplosionDamage(src *chance.Source) int { return src.Roll(chance.D(6, 6)) }
