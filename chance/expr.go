package chance

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const (
	maxExprLength = 200
	maxExprNumber = 1_000_000
)

// An Expr is a sum of dice and numbers, such as 2d6+1d4-1.
type Expr struct {
	terms []term
	bonus int
}

type term struct {
	sign int
	dice Dice
}

// pasted turns what word processors and web pages do to an expression back.
var pasted = strings.NewReplacer("\ufeff", "", "\u2212", "-", "\u2013", "-", "D", "d")

// ParseExpr reads a sum of dice and numbers, in any letter case and with any
// spaces around its signs. The text may have 200 bytes, and no number in it may
// pass 1,000,000.
func ParseExpr(text string) (Expr, error) {
	if len(text) > maxExprLength {
		return Expr{}, fmt.Errorf("a dice expression may have %d characters at most", maxExprLength)
	}
	rest := strings.TrimSpace(pasted.Replace(text))
	if rest == "" {
		return Expr{}, errors.New("the dice expression is empty; try 2d6+1")
	}
	var e Expr
	for rest != "" {
		sign := 1
		if rest[0] == '-' {
			sign = -1
		}
		if rest[0] == '-' || rest[0] == '+' {
			rest = rest[1:]
		}
		end := strings.IndexAny(rest, "+-")
		if end < 0 {
			end = len(rest)
		}
		if err := e.add(sign, strings.TrimSpace(rest[:end])); err != nil {
			return Expr{}, fmt.Errorf("cannot read the dice %q: %w", text, err)
		}
		rest = rest[end:]
	}
	return e, nil
}

func (e *Expr) add(sign int, word string) error {
	if word == "" {
		return errors.New("a sign has nothing after it")
	}
	count, sides, isDice := strings.Cut(word, "d")
	if !isDice {
		n, err := number(word, word)
		e.bonus += sign * n
		return err
	}
	if count == "" {
		count = "1"
	}
	n, err := number(count, word)
	if err != nil {
		return err
	}
	s, err := number(sides, word)
	if err != nil {
		return err
	}
	if n == 0 || s == 0 {
		return fmt.Errorf("%q needs at least one die with at least one side", word)
	}
	e.terms = append(e.terms, term{sign, D(n, s)})
	return nil
}

func number(digits, word string) (int, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(digits), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fmt.Errorf("%q is neither a number nor dice such as 2d6", word)
	case err != nil || n > maxExprNumber:
		return 0, fmt.Errorf("%s is past the limit of %d", digits, maxExprNumber)
	}
	return int(n), nil
}

// Roll returns the sum. It is a rule, so Solve(e.Roll) gives its distribution.
func (e Expr) Roll(src *Source) int {
	roll := func(src *Source, i int) int { return e.terms[i].sign * src.Roll(e.terms[i].dice) }
	if len(e.terms) == 1 {
		return e.bonus + roll(src, 0)
	}
	return e.bonus + Sum(src, len(e.terms), roll)
}

// String returns the expression in a tidy form, with its numbers added up last.
func (e Expr) String() string {
	var text strings.Builder
	for _, t := range e.terms {
		sign := "+"
		if t.sign < 0 {
			sign = "-"
		}
		text.WriteString(sign + t.dice.String())
	}
	if e.bonus != 0 || len(e.terms) == 0 {
		fmt.Fprintf(&text, "%+d", e.bonus)
	}
	return strings.TrimPrefix(text.String(), "+")
}
