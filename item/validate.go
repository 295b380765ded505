package item

import (
	"errors"
	"fmt"
	"slices"
)

// maxFigure bounds an item's numbers far above anything in play, so that sums and
// products of them cannot overflow.
const maxFigure = 1_000_000

// Validate reports the first thing wrong with an item that came from outside, such
// as from a file: a name that the catalogue lacks, or a number out of range.
//
// It does not ask whether the facets suit the type. A game may allow what GnollHack
// does not, such as more charges than [Type.MaxCharges].
func (it Item) Validate() error {
	if it.Kind() == nil {
		return fmt.Errorf("unknown item type %q", it.Type)
	}
	for _, check := range []func() error{it.checkNumbers, it.checkWords, it.checkPowers} {
		if err := check(); err != nil {
			return fmt.Errorf("%s: %w", it.Type, err)
		}
	}
	return nil
}

func (it Item) checkNumbers() error {
	for _, n := range []struct {
		name            string
		value, from, to int
	}{
		{"quantity", it.Quantity, 1, maxFigure},
		{"enchantment", it.Enchantment, -maxFigure, maxFigure},
		{"charges", it.Charges, -1, maxFigure},
		{"recharged", it.Recharged, 0, maxFigure},
		{"rust", it.Erosion.Rust, 0, MaxErosion},
		{"corrosion", it.Erosion.Corrosion, 0, MaxErosion},
	} {
		if n.value < n.from || n.value > n.to {
			return fmt.Errorf("%s is %d, and must be from %d to %d", n.name, n.value, n.from, n.to)
		}
	}
	if it.Quantity > 1 && (it.Kind().Stack == Single || it.Artifact != "") {
		return fmt.Errorf("quantity is %d, but it does not stack", it.Quantity)
	}
	return nil
}

func (it Item) checkWords() error {
	switch {
	case it.Beatitude == "":
		return errors.New("it has no beatitude")
	case it.Beatitude != Blessed && it.Beatitude != Uncursed && it.Beatitude != Cursed:
		return fmt.Errorf("unknown beatitude %q", it.Beatitude)
	case it.Quality != Normal && !slices.Contains(Qualities(), it.Quality):
		return fmt.Errorf("unknown quality %q", string(it.Quality))
	case it.Element != NoElement && !slices.Contains(Elements(), it.Element):
		return fmt.Errorf("unknown element %q", string(it.Element))
	case it.Material != "" && !catalogue().materials[it.Material]:
		return fmt.Errorf("unknown material %q", it.Material)
	}
	return nil
}

func (it Item) checkPowers() error {
	if a := AffixNamed(it.Prefix); it.Prefix != "" && (a == nil || a.Suffix) {
		return fmt.Errorf("unknown prefix %q", it.Prefix)
	}
	if a := AffixNamed(it.Suffix); it.Suffix != "" && (a == nil || !a.Suffix) {
		return fmt.Errorf("unknown suffix %q", it.Suffix)
	}
	if it.Artifact == "" {
		return nil
	}
	switch a := ArtifactNamed(it.Artifact); {
	case a == nil:
		return fmt.Errorf("unknown artifact %q", it.Artifact)
	case a.Type != it.Type:
		return fmt.Errorf("%s must be of type %s", a.Name, a.Type)
	}
	return nil
}
