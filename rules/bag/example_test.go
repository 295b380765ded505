package bag_test

import (
	"fmt"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/item"
	"github.com/longodds/longodds/rules/bag"
)

// Two tricks can paralyse the user, and one of them allows a save.
func ExampleApply() {
	it := item.TypeNamed("bag of tricks").New()
	const wisdom = 10

	results, _ := chance.Solve(func(src *chance.Source) bag.Result { return bag.Apply(src, it, wisdom) })
	fmt.Println(results.Where(func(r bag.Result) bool { return r.Paralysis > 0 }).Percent())
	// Output: 7.5%
}

func ExampleRecharge() {
	src := chance.New("tricks", "bag")
	it := bag.Recharge(src, item.TypeNamed("bag of tricks").New(), item.Blessed).Bag
	fmt.Println("from now on it gives only a", bag.ItemClass(src, it))
	// Output: from now on it gives only a chain
}

// A sack around a wand of cancellation is no protection, but three halve the risk.
func ExampleExplodes() {
	for _, sacks := range []int{1, 3} {
		explodes, _ := chance.Solve(func(src *chance.Source) bool { return bag.Explodes(src, sacks) })
		fmt.Println(sacks, explodes.Of(true).Percent())
	}
	// Output:
	// 1 100%
	// 3 50%
}
