package chance_test

import (
	"fmt"

	"github.com/longodds/longodds/chance"
)

// One function is both the roll and its odds.
func Example() {
	strike := func(src *chance.Source) int {
		if !src.Chance(13, 20) {
			return 0
		}
		return src.Roll(chance.D(1, 3))
	}

	fmt.Println("rolled:", strike(chance.New("my seed", "combat")) <= 3)

	damage, err := chance.Solve(strike)
	if err != nil {
		panic(err)
	}
	for amount, p := range chance.Sorted(damage).All() {
		fmt.Println(amount, p, p.Percent())
	}
	fmt.Println("mean:", chance.Mean(damage))
	// Output:
	// rolled: true
	// 0 7/20 35%
	// 1 13/60 21.7%
	// 2 13/60 21.7%
	// 3 13/60 21.7%
	// mean: 13/10
}

// Fifty rounds have 2^50 paths, but only four states.
func ExampleFold() {
	left, _ := chance.Solve(func(src *chance.Source) int {
		return chance.Fold(src, 3, 50, func(src *chance.Source, lives, _ int) int {
			if lives > 0 && src.Percent(5) {
				return lives - 1
			}
			return lives
		})
	})
	fmt.Println(left.Of(0).Not().Percent(), "survive")
	// Output: 54.1% survive
}

// What a clue is worth: the chance of a double six, given that one six was seen.
func ExampleDist_Given() {
	throws, _ := chance.Solve(func(src *chance.Source) [2]int {
		return [2]int{src.Roll(chance.D(1, 6)), src.Roll(chance.D(1, 6))}
	})
	seen := throws.Given(func(t [2]int) bool { return t[0] == 6 || t[1] == 6 })
	fmt.Println(seen.Of([2]int{6, 6}))
	// Output: 1/11
}
