package wish

import (
	"slices"
	"sync"

	"github.com/longodds/longodds/item"
)

// A pool is the prefixes or the suffixes that a random draw can give an item.
type pool struct {
	names   []string
	weights []int
	merged  []int // the weights, with one affix standing for all that later steps treat alike
}

// A poolKey is all that decides a pool.
type poolKey struct {
	kind          *item.Type
	quality       item.Quality
	prefix        string // only if it bears on the suffix
	suffix, lucky bool
}

// pools keeps each pool once it is made, since the solver asks for it on every path.
var pools = struct {
	sync.Mutex
	made map[poolKey]*pool
}{made: map[poolKey]*pool{}}

// bearsOnLaterSteps are the affixes that rule out a curse or a suffix.
var bearsOnLaterSteps = []string{"hallowed", "olympian", "sorcerer's"}

func (g *granting) pool(suffix bool) *pool {
	key := poolKey{kind: g.kind, quality: g.it.Quality, suffix: suffix, lucky: g.lucky()}
	if slices.Contains(bearsOnLaterSteps, g.it.Prefix) {
		key.prefix = g.it.Prefix
	}
	pools.Lock()
	defer pools.Unlock()
	p := pools.made[key]
	if p == nil {
		p = key.pool()
		pools.made[key] = p
	}
	return p
}

func (k poolKey) pool() *pool {
	var p pool
	for a := range item.Affixes() {
		if a.Suffix == k.suffix && (k.lucky || !a.Rare) && a.Fits(k.kind, k.quality) && !a.Repeats(k.prefix) {
			p.names, p.weights = append(p.names, a.Name), append(p.weights, a.Frequency)
		}
	}
	if len(p.names) > 0 {
		// GnollHack's draw is off by one, in favour of the first.
		p.weights[0]++
		p.weights[len(p.weights)-1]--
	}
	p.merged = mergeAlike(p.names, p.weights)
	return &p
}

// mergeAlike moves the weights of all other affixes to the first of them.
func mergeAlike(names []string, weights []int) []int {
	merged, first := slices.Clone(weights), -1
	for i, name := range names {
		switch {
		case slices.Contains(bearsOnLaterSteps, name):
		case first < 0:
			first = i
		default:
			merged[first], merged[i] = merged[first]+merged[i], 0
		}
	}
	return merged
}
