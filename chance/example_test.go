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

// Six traps have millions of paths between them, but each is solved alone.
func ExampleSum() {
	total, _ := chance.Solve(func(src *chance.Source) int {
		return chance.Sum(src, 6, func(src *chance.Source, _ int) int {
			if src.Chance(1, 2) {
				return src.Roll(chance.D(3, 6))
			}
			return 0
		})
	})
	fmt.Println("no damage", total.Of(0), "mean", chance.Mean(total))
	// Output: no damage 1/64 mean 63/2
}

// Whatever follows the contest is run twice, and not for each of its 400 paths.
func ExampleStage() {
	prize, _ := chance.Solve(func(src *chance.Source) int {
		won := chance.Stage(src, func(src *chance.Source) bool {
			ours, theirs := src.IntN(20), src.IntN(20)
			return ours > theirs
		})
		if !won {
			return 0
		}
		return src.Roll(chance.D(10, 10))
	})
	fmt.Println(prize.Of(0).Not())
	// Output: 19/40
}

func ExampleParseExpr() {
	expr, err := chance.ParseExpr("2D6 + 1d4 - 1")
	if err != nil {
		panic(err)
	}
	sums, _ := chance.Solve(expr.Roll)
	fmt.Println(expr, "is 15 with", sums.Of(15))
	// Output: 2d6+1d4-1 is 15 with 1/144
}

// A saved game stores its source, and goes on with the same rolls.
func ExampleSource_MarshalText() {
	src := chance.New("my seed", "loot")
	saved, _ := src.MarshalText()

	var resumed chance.Source
	if err := resumed.UnmarshalText(saved); err != nil {
		panic(err)
	}
	fmt.Println(src.IntN(1_000_000) == resumed.IntN(1_000_000))
	// Output: true
}
