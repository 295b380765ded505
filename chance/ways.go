package chance

import (
	"fmt"
	"math/bits"
)

// This file counts the ways to reach each value of a draw, lowest value first.

// coin returns the ways to fail and to succeed, in lowest terms.
func coin(num, den int) (fail, succeed int) {
	common := int(whole(num).gcd(whole(den)).small)
	return (den - num) / common, num / common
}

// powerWords bounds the size of base to the power n.
func powerWords(base, n int) int { return n*bits.Len(uint(base))/64 + 1 }

func binomial(b *budget, n, num, den int) []weight {
	defer b.blame(b.left, func() string { return fmt.Sprintf("a Count of %d tries has too many values; try fewer", n) })
	b.spend(n, valueCost)
	b.spend(n, powerWords(den, n), 4)
	fail, succeed := coin(num, den)
	ways := make([]weight, n+1)
	ways[0] = whole(fail).pow(n)
	for k := range n {
		b.poll()
		ways[k+1] = ways[k].quo(whole(fail)).mul(whole(succeed)).mul(whole(n - k)).quo(whole(k + 1))
	}
	return ways
}

// diceWays expands ((1-x^s)/(1-x))^n. Differentiating it gives each coefficient
// from three earlier ones, so the cost is linear in the range of the sum.
func diceWays(b *budget, n, s int) []weight {
	defer b.blame(b.left, func() string {
		return fmt.Sprintf("the sum of %dd%d has too many values; try fewer or smaller dice", n, s)
	})
	b.spend(n, s-1)
	b.spend(n, s-1, powerWords(s, n), valueCost)
	last := n * (s - 1)
	ways := make([]weight, last+1)
	ways[0], ways[last] = one, one
	if n == 1 {
		for k := range ways {
			ways[k] = one
		}
		return ways
	}
	var next slate
	for k := range last / 2 {
		b.poll()
		next.add(ways[k], k+n)
		if k >= s {
			next.add(ways[k-s], last-(k-s))
		}
		if j := k - s + 1; j >= 0 {
			next.add(ways[j], j-n*s)
		}
		ways[k+1] = next.over(k + 1)
		ways[last-k-1] = ways[k+1]
	}
	return ways
}
