package chance

import (
	"fmt"
	"strconv"
)

// Dice are a number of like dice and a bonus, such as 2d6+1. With no dice, or
// dice with no sides, they are just the bonus.
type Dice struct {
	Count, Sides, Bonus int
}

// D returns count dice of so many sides.
func D(count, sides int) Dice { return Dice{Count: count, Sides: sides} }

// Plus returns the dice with more added to their bonus.
func (d Dice) Plus(bonus int) Dice {
	d.Bonus += bonus
	return d
}

// Times returns the dice for n rolls added together, each with its bonus.
func (d Dice) Times(n int) Dice { return Dice{Count: d.Count * n, Sides: d.Sides, Bonus: d.Bonus * n} }

// Min returns the lowest roll.
func (d Dice) Min() int { return d.count() + d.Bonus }

// Max returns the highest roll.
func (d Dice) Max() int { return d.count()*d.Sides + d.Bonus }

func (d Dice) count() int {
	if d.Sides < 1 {
		return 0
	}
	return max(d.Count, 0)
}

// String returns the dice as [ParseDice] reads them.
func (d Dice) String() string {
	if d.count() == 0 {
		return strconv.Itoa(d.Bonus)
	}
	dice := strconv.Itoa(d.Count) + "d" + strconv.Itoa(d.Sides)
	switch {
	case d.Bonus > 0:
		return dice + "+" + strconv.Itoa(d.Bonus)
	case d.Bonus < 0:
		return dice + strconv.Itoa(d.Bonus)
	}
	return dice
}

// ParseDice reads dice of one kind with a bonus, such as "1d35+10", "d20" or "3".
// For sums of several kinds, see [ParseExpr].
func ParseDice(text string) (Dice, error) {
	e, err := ParseExpr(text)
	switch {
	case err != nil:
		return Dice{}, err
	case len(e.terms) == 0:
		return Dice{Bonus: e.bonus}, nil
	case len(e.terms) > 1 || e.terms[0].sign < 0:
		return Dice{}, fmt.Errorf("%q must be dice of one kind and a bonus, such as 2d6+1", text)
	}
	return e.terms[0].dice.Plus(e.bonus), nil
}

// MarshalText writes the dice as [Dice.String] does.
func (d Dice) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the dice as [ParseDice] does.
func (d *Dice) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDice(string(text))
	return err
}
