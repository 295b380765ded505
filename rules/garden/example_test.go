package garden_test

import (
	"fmt"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/rules/garden"
)

func ExampleMonster() {
	sleepers, _ := chance.Solve(func(src *chance.Source) garden.Creature { return garden.Monster(src, garden.Mid) })
	for monster, p := range sleepers.All() {
		fmt.Println(monster, p)
	}
	// Output:
	// ogre 3/4
	// ogre lord 1/4
}

// A visitor cannot see whether a tree has a hive, so the rule draws that too.
func ExampleKick() {
	kicks, _ := chance.Solve(func(src *chance.Source) garden.Upshot {
		return garden.Kick(src, garden.RollTree(src, garden.AppleTree), 12)
	})
	fmt.Println("apples", kicks.Where(func(u garden.Upshot) bool { return u.Fruit > 0 }))
	fmt.Println("bees", kicks.Where(func(u garden.Upshot) bool { return u.Bees > 0 }))
	// Output:
	// apples 1/6
	// bees 1/36
}

func ExampleForage() {
	deathCap, _ := chance.Solve(func(src *chance.Source) bool {
		return garden.HasFind(src) && garden.Forage(src).Name == "death cap"
	})
	fmt.Println(deathCap.Of(true))
	// Output: 1/130
}
