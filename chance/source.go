package chance

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
)

// A Source is where a rule gets its randomness: either a seeded generator, from
// [New], or the solver. It is not safe for concurrent use. Copying the value
// copies the generator's position. The solver's source must not be kept after the
// rule returns.
type Source struct {
	pcg  rand.PCG
	walk *walk // set only while solving
}

// New returns the generator for one named stream of a seed. Streams are
// independent, so drawing from one never shifts another. A seed and stream give
// the same draws on every machine and in every release.
func New(seed, stream string) *Source {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d:%s%s", len(seed), seed, stream))
	var s Source
	s.pcg.Seed(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:16]))
	return &s
}

// NewSeed returns an unpredictable seed that is easy to read out and type.
func NewSeed() string {
	const consonants, vowels = "bdfghklmnprstvwz", "aeiou"
	var seed []byte
	for syllable := range 6 {
		if syllable == 3 {
			seed = append(seed, '-')
		}
		seed = append(seed, consonants[rand.IntN(len(consonants))], vowels[rand.IntN(len(vowels))])
	}
	return string(seed)
}

// MarshalText stores the generator's position.
func (s *Source) MarshalText() ([]byte, error) {
	if s.walk != nil {
		return nil, errors.New("chance: the solver's source cannot be stored")
	}
	state, err := s.pcg.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText resumes a generator stored by [Source.MarshalText].
func (s *Source) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err == nil {
		err = s.pcg.UnmarshalBinary(state)
	}
	if err != nil {
		return fmt.Errorf("not a stored generator: %w", err)
	}
	return nil
}

// below draws evenly from [0, n) by Lemire's method. It is written out because
// math/rand freezes the generator's sequence but not how it is cut to a range.
func (s *Source) below(n int) int {
	bound := uint64(n)
	hi, lo := bits.Mul64(s.pcg.Uint64(), bound)
	if lo < bound {
		for threshold := -bound % bound; lo < threshold; {
			hi, lo = bits.Mul64(s.pcg.Uint64(), bound)
		}
	}
	return int(hi)
}

// IntN returns one of 0 to n-1, evenly. It panics if n is below 1.
func (s *Source) IntN(n int) int {
	switch {
	case n < 1:
		panic("chance: IntN needs at least one choice")
	case n == 1:
		return 0
	case s.walk == nil:
		return s.below(n)
	}
	return s.walk.branch(n, func() fork { return fork{width: n, total: whole(n)} }).taken
}

// Chance reports true num times in den. A num outside 0 to den is never or
// always, so a formula needs no clamp of its own. It panics if den is below 1.
func (s *Source) Chance(num, den int) bool {
	switch {
	case den < 1:
		panic("chance: Chance needs a positive denominator")
	case num <= 0 || num >= den:
		return num > 0
	case s.walk == nil:
		return s.below(den) < num
	}
	return s.walk.branch(num, func() fork { return s.walk.among(coin(num, den)) }).taken == 1
}

// Percent reports true p times in 100, as [Source.Chance] does.
func (s *Source) Percent(p int) bool { return s.Chance(p, 100) }

// Pick returns an index into weights, in proportion to its weight. It panics if
// a weight is negative, if none is positive, or if their sum overflows.
func (s *Source) Pick(weights ...int) int {
	total := 0
	for _, w := range weights {
		if w < 0 {
			panic("chance: Pick was given a negative weight")
		}
		if total += w; total < 0 {
			panic("chance: Pick was given weights whose sum overflows")
		}
	}
	if total == 0 {
		panic("chance: Pick needs a positive weight")
	}
	if s.walk != nil {
		return s.walk.branch(total, func() fork { return s.walk.among(weights...) }).taken
	}
	i := 0
	for left := s.below(total); left >= weights[i]; i++ {
		left -= weights[i]
	}
	return i
}

// Count returns how many of n independent tries succeed, each as [Source.Chance].
// It is 0 if n is below 1.
func (s *Source) Count(n, num, den int) int {
	switch {
	case den < 1:
		panic("chance: Count needs a positive denominator")
	case n < 1 || num <= 0:
		return 0
	case num >= den:
		return n
	case n > 1 && s.walk != nil:
		return s.walk.branch(n, func() fork { return weighted(binomial(s.walk.budget, n, num, den)) }).taken
	}
	mustEnd("Count", n)
	count := 0
	for range n {
		if s.Chance(num, den) {
			count++
		}
	}
	return count
}

// Roll returns the sum of the dice and their bonus.
func (s *Source) Roll(d Dice) int {
	switch {
	case d.Count < 1 || d.Sides < 2:
		return d.Min()
	case s.walk != nil:
		return d.Min() + s.walk.branch(d.Sides, func() fork { return weighted(diceWays(s.walk.budget, d.Count, d.Sides)) }).taken
	}
	mustEnd("Roll", d.Count)
	sum := d.Min()
	for range d.Count {
		sum += s.below(d.Sides)
	}
	return sum
}

// rollLimit is the most dice, tries or steps that one call rolls: a second's work or so.
const rollLimit = 100_000_000

// mustEnd turns what would look like a hang into a panic that names the cause.
func mustEnd(call string, n int) {
	if n > rollLimit {
		panic(fmt.Sprintf("chance: %s was asked for %d rolls, past the limit of %d", call, n, rollLimit))
	}
}

// OneOf returns one of the choices, evenly. It panics if there are none.
func OneOf[T any](src *Source, choices []T) T {
	if len(choices) == 0 {
		panic("chance: OneOf needs at least one choice")
	}
	return choices[src.IntN(len(choices))]
}

// Shuffle puts the values in a random order. Solving it takes a branch for each order.
func Shuffle[T any](src *Source, values []T) {
	for i := len(values) - 1; i > 0; i-- {
		j := src.IntN(i + 1)
		values[i], values[j] = values[j], values[i]
	}
}
