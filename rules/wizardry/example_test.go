package wizardry_test

import (
	"fmt"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/rules/wizardry"
)

// The function that rolls a spell also gives its exact odds.
func Example() {
	katino := func(src *chance.Source) bool { return wizardry.Katino(src, 5, 2, true) }

	fmt.Println("asleep:", katino(chance.New("llylgamyn", "combat")))

	odds, _ := chance.Solve(katino)
	fmt.Println("chance:", odds.Of(true))
	// Output:
	// asleep: true
	// chance: 13/20
}

func ExampleFight() {
	attack := wizardry.Attack{
		Attacker: wizardry.Character{Class: wizardry.Fighter, Level: 5, Attributes: wizardry.Attributes{wizardry.Strength: 17}},
		Weapon:   wizardry.Weapon{Damage: chance.D(1, 8)},
		Target:   wizardry.Target{AC: 3, Group: 1},
	}
	damage, _ := chance.Solve(func(src *chance.Source) int { return wizardry.Fight(src, attack).Damage })
	fmt.Println("both swings miss:", damage.Of(0).Percent())
	fmt.Println("mean damage:", chance.Mean(damage).FloatString(1))
	// Output:
	// both swings miss: 25%
	// mean damage: 6.5
}

// Parts that do not depend on each other are solved apart and added.
func ExampleTrapDamage() {
	total, _ := chance.Solve(func(src *chance.Source) int {
		return chance.Sum(src, wizardry.PartySize, func(src *chance.Source, member int) int {
			return wizardry.TrapDamage(src, wizardry.Blades, 6, member == 0)
		})
	})
	fmt.Println("nobody is hurt:", total.Of(0))
	// Output: nobody is hurt: 117649/1000000
}
