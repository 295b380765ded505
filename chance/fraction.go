package chance

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// A Fraction is an exact chance, from 0 to 1. The zero value is 0. Compare
// fractions with [Fraction.Cmp], since == does not see that 2/4 is 1/2.
type Fraction struct{ num, den weight }

// Ratio returns num/den. It panics unless that is a chance from 0 to 1.
func Ratio(num, den int) Fraction {
	if den < 1 || num < 0 || num > den {
		panic(fmt.Sprintf("chance: %d/%d is not a chance", num, den))
	}
	return Fraction{whole(num), whole(den)}
}

// parts gives the zero value a denominator.
func (f Fraction) parts() (num, den weight) {
	if f.num.isZero() {
		return weight{}, one
	}
	return f.num, f.den
}

// Impossible reports whether the chance is exactly 0.
func (f Fraction) Impossible() bool { return f.num.isZero() }

// Certain reports whether the chance is exactly 1.
func (f Fraction) Certain() bool { return !f.Impossible() && f.num.cmp(f.den) == 0 }

// Not returns the chance of the opposite.
func (f Fraction) Not() Fraction {
	num, den := f.parts()
	return Fraction{den.sub(num), den}
}

// Mul returns the chance that two independent things both happen.
func (f Fraction) Mul(g Fraction) Fraction { return Fraction{f.num.mul(g.num), f.den.mul(g.den)} }

// Or returns the chance that one of two things happens, of which no more than one can.
func (f Fraction) Or(g Fraction) Fraction {
	switch {
	case f.Impossible():
		return g
	case g.Impossible():
		return f
	case f.den.cmp(g.den) == 0:
		return Fraction{f.num.add(g.num), f.den}
	}
	return Fraction{f.num.mul(g.den).add(g.num.mul(f.den)), f.den.mul(g.den)}
}

// Cmp returns -1, 0 or +1 as f is less than, equal to or greater than g.
func (f Fraction) Cmp(g Fraction) int {
	a, b := f.parts()
	c, d := g.parts()
	return a.mul(d).cmp(c.mul(b))
}

// Rat returns the chance as a new rational, for further arithmetic.
func (f Fraction) Rat() *big.Rat {
	num, den := f.parts()
	return new(big.Rat).SetFrac(num.big(), den.big())
}

// Float returns the nearest float.
func (f Fraction) Float() float64 {
	num, den := f.parts()
	if den.bitLen() <= 53 {
		return float64(num.small) / float64(den.small)
	}
	// A quotient of 63 or 64 bits, with its last bit set if anything remains, rounds
	// as the fraction does, and takes no reducing. The least floats have fewer bits.
	const leastExponent = -1000
	exponent := num.bitLen() - den.bitLen() - 63
	if exponent < leastExponent {
		p, _ := f.Rat().Float64()
		return p
	}
	var quotient, rest big.Int
	quotient.QuoRem(rest.Lsh(num.big(), uint(-exponent)), den.big(), &rest)
	return math.Ldexp(float64(quotient.Uint64()|uint64(rest.Sign())), exponent)
}

// OutOf returns the chance as so many in n, rounded to the nearest, without
// floating point. It panics if n is negative.
func (f Fraction) OutOf(n int) int {
	num, den := f.parts()
	switch {
	case n < 0:
		panic("chance: OutOf was given a negative number")
	case num.bitLen()+whole(n).bitLen()+1 < den.bitLen():
		return 0 // too small to be worth a long division
	}
	return int(num.mul(whole(n)).add(den.quo(whole(2))).quo(den).small)
}

func (f Fraction) lowest() Fraction {
	num, den := f.parts()
	common := num.gcd(den)
	return Fraction{num.quo(common), den.quo(common)}
}

// String returns the fraction in lowest terms, such as "3/20" or "1/1".
func (f Fraction) String() string {
	f = f.lowest()
	if f.den.large == nil {
		return strconv.FormatUint(f.num.small, 10) + "/" + strconv.FormatUint(f.den.small, 10)
	}
	return f.num.big().String() + "/" + f.den.large.String()
}

// Percent returns the chance for people: "65%", "12.5%", "0.04%" or "<0.01%".
// It is "0%" or "100%" only when the chance is exactly that.
func (f Fraction) Percent() string {
	hundredths := f.OutOf(10_000)
	switch {
	case hundredths == 0 && !f.Impossible():
		return "<0.01%"
	case hundredths == 10_000 && !f.Certain():
		return ">99.99%"
	case 100 <= hundredths && hundredths <= 9_900:
		hundredths = f.OutOf(1_000) * 10
	}
	return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + "%"
}

type fractionJSON struct {
	Exact string  `json:"exact"`
	P     float64 `json:"p"`
}

// MarshalJSON writes {"exact": "3/20", "p": 0.15}.
func (f Fraction) MarshalJSON() ([]byte, error) {
	return json.Marshal(fractionJSON{f.String(), f.Float()})
}

// UnmarshalJSON reads what [Fraction.MarshalJSON] writes.
func (f *Fraction) UnmarshalJSON(data []byte) error {
	var stored fractionJSON
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	top, bottom, _ := strings.Cut(stored.Exact, "/")
	num, numOK := new(big.Int).SetString(top, 10)
	den, denOK := new(big.Int).SetString(bottom, 10)
	if !numOK || !denOK || num.Sign() < 0 || den.Sign() < 1 || num.Cmp(den) > 0 {
		return fmt.Errorf("%q is not a chance from 0/1 to 1/1", stored.Exact)
	}
	*f = Fraction{fromBig(num), fromBig(den)}
	return nil
}
