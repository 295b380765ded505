package chance

import (
	"cmp"
	"math/big"
	"math/bits"
)

// A weight is an immutable whole number that stays a machine word until it
// overflows, because a big.Int for each path would dominate the solver's time.
type weight struct {
	small uint64
	large *big.Int // nil exactly when the value fits small
}

var one = whole(1)

func whole(n int) weight { return weight{small: uint64(n)} }

// fromBig takes ownership of n.
func fromBig(n *big.Int) weight {
	if n.IsUint64() {
		return weight{small: n.Uint64()}
	}
	return weight{large: n}
}

// big returns a value that the caller must not change.
func (a weight) big() *big.Int {
	if a.large != nil {
		return a.large
	}
	return new(big.Int).SetUint64(a.small)
}

// in is big without the allocation: a short value is put in spare.
func (a weight) in(spare *big.Int) *big.Int {
	if a.large != nil {
		return a.large
	}
	return spare.SetUint64(a.small)
}

func (a weight) isZero() bool { return a == weight{} }

func (a weight) bitLen() int {
	if a.large != nil {
		return a.large.BitLen()
	}
	return bits.Len64(a.small)
}

// words is the weight's size, which the work limit charges for.
func (a weight) words() int { return a.bitLen()/64 + 1 }

func bothSmall(a, b weight) bool { return a.large == nil && b.large == nil }

func (a weight) cmp(b weight) int {
	if a == b || bothSmall(a, b) {
		return cmp.Compare(a.small, b.small)
	}
	return a.big().Cmp(b.big())
}

func (a weight) add(b weight) weight {
	if sum, carry := bits.Add64(a.small, b.small, 0); carry == 0 && bothSmall(a, b) {
		return weight{small: sum}
	}
	return weight{large: new(big.Int).Add(a.big(), b.big())}
}

// sub needs a to be at least b.
func (a weight) sub(b weight) weight {
	if bothSmall(a, b) {
		return weight{small: a.small - b.small}
	}
	return fromBig(new(big.Int).Sub(a.big(), b.big()))
}

func (a weight) mul(b weight) weight {
	if hi, lo := bits.Mul64(a.small, b.small); hi == 0 && bothSmall(a, b) {
		return weight{small: lo}
	}
	switch one {
	case a:
		return b
	case b:
		return a
	}
	return fromBig(new(big.Int).Mul(a.big(), b.big()))
}

func (a weight) pow(n int) weight {
	power := one
	for bit := bits.Len(uint(n)) - 1; bit >= 0; bit-- {
		if power = power.mul(power); n>>bit&1 == 1 {
			power = power.mul(a)
		}
	}
	return power
}

func (a weight) quo(b weight) weight {
	switch {
	case bothSmall(a, b):
		return weight{small: a.small / b.small}
	case b == one:
		return a
	}
	return fromBig(new(big.Int).Quo(a.big(), b.big()))
}

func (a weight) quoRem(b weight) (quotient, rest weight) {
	if bothSmall(a, b) {
		return weight{small: a.small / b.small}, weight{small: a.small % b.small}
	}
	q, r := new(big.Int).QuoRem(a.big(), b.big(), new(big.Int))
	return fromBig(q), fromBig(r)
}

func (a weight) gcd(b weight) weight {
	if !bothSmall(a, b) {
		return fromBig(largeGCD(a.big(), b.big()))
	}
	x, y := a.small, b.small
	for y != 0 {
		x, y = y, x%y
	}
	return weight{small: x}
}

// largeGCD takes the twos out first, since they are often half of a denominator.
// Neither number may be 0.
func largeGCD(a, b *big.Int) *big.Int {
	twosA, twosB := a.TrailingZeroBits(), b.TrailingZeroBits()
	var oddA, oddB big.Int
	common := new(big.Int).GCD(nil, nil, oddA.Rsh(a, twosA), oddB.Rsh(b, twosB))
	return common.Lsh(common, min(twosA, twosB))
}

func sum(ws []weight) weight {
	var total adder
	for _, w := range ws {
		total.add(w)
	}
	return total.sum()
}

// An adder adds weights up, the long ones in place.
type adder struct {
	short weight
	long  *big.Int
}

func (a *adder) add(w weight) {
	switch {
	case w.large == nil:
		a.short = a.short.add(w)
	case a.long == nil:
		a.long = new(big.Int).Set(w.large)
	default:
		a.long.Add(a.long, w.large)
	}
}

func (a *adder) sum() weight { return a.short.add(weight{large: a.long}) }

// A slate works out a sum of products in place, so that only its result is allocated.
type slate struct {
	short                int64 // the products that are small enough for three to fit
	long                 bool  // whether there were any others
	total, product, x, y big.Int
}

// add adds w times n, which may be negative. A sum may have three products at most.
func (s *slate) add(w weight, n int) {
	if w.bitLen()+bits.Len(uint(max(n, -n))) <= 61 {
		s.short += int64(w.small) * int64(n)
		return
	}
	s.long = true
	s.total.Add(&s.total, s.product.Mul(w.in(&s.x), s.y.SetInt64(int64(n))))
}

// over returns the sum divided by n, and wipes the slate.
func (s *slate) over(n int) weight {
	short, long := s.short, s.long
	s.short, s.long = 0, false
	if !long {
		return weight{small: uint64(short / int64(n))}
	}
	if short != 0 {
		s.total.Add(&s.total, s.y.SetInt64(short))
	}
	s.product.QuoRem(&s.total, s.y.SetInt64(int64(n)), &s.x)
	s.total.SetUint64(0)
	if s.product.IsUint64() {
		return weight{small: s.product.Uint64()}
	}
	return weight{large: new(big.Int).Set(&s.product)}
}
