package wish

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/longodds/longodds/item"
)

// A Facet is one side of what a wish brings.
type Facet string

// The facets, with the values that [Outcome.Value] gives them.
const (
	Item        Facet = "item"        // a type's name, "nothing" or "refused"
	Artifact    Facet = "artifact"    // an artifact's name or "none"
	Quantity    Facet = "quantity"    // "1", "20"
	Beatitude   Facet = "beatitude"   // "blessed", "uncursed" or "cursed"
	Enchantment Facet = "enchantment" // always signed: "+0", "-1"
	Charges     Facet = "charges"     // "0", "5"; "-1" on a spent wand of wishing
	Quality     Facet = "quality"     // a quality or "normal"
	Element     Facet = "element"     // an element or "none"
	Prefix      Facet = "prefix"      // an affix's name or "none"
	Suffix      Facet = "suffix"      // an affix's name or "none"
	Affixes     Facet = "affixes"     // "0", "1" or "2"
	Material    Facet = "material"    // the catalogue's word: "wood", "hard crystal"
	Proofed     Facet = "proofed"     // "yes" or "no"
	Greased     Facet = "greased"     // "yes" or "no"
	Poisoned    Facet = "poisoned"    // "yes" or "no"
	// Monster is asked about by any wish for a corpse, a tin, an egg or a statue. It is a
	// monster's name, "spinach", "random" for one of the game's choosing, or "empty".
	Monster Facet = "monster"
	// Condition is asked about only by a word that needs a roll: the style of a tin, or
	// "lit" on a candelabrum. It is that word or "none"; see also [Odds.Conditions].
	Condition Facet = "condition"
)

var allFacets = []Facet{
	Item, Artifact, Quantity, Beatitude, Enchantment, Charges, Quality, Element,
	Prefix, Suffix, Affixes, Material, Proofed, Greased, Poisoned, Monster, Condition,
}

// Facets returns [Item] and each facet that the wish asks about, even with a word
// that does not apply. Any affix word asks about all three facets of affixes.
func (r Request) Facets() []Facet {
	facets := make([]Facet, 0, 4) // few wishes ask about more
	for _, f := range allFacets {
		if r.asksAbout(f) {
			facets = append(facets, f)
		}
	}
	return facets
}

func (r *Request) asksAbout(f Facet) bool {
	switch f {
	case Item:
		return true
	case Prefix, Suffix, Affixes:
		return r.Prefix != nil || r.Suffix != nil || r.RandomAffixes > 0
	case Monster:
		return r.holder() != ""
	}
	return r.word(f) != ""
}

// Value returns one facet as text. An outcome without an item has only [Item] and
// [Artifact]; the rest are empty.
func (o Outcome) Value(f Facet) string {
	switch {
	case f == Artifact:
		return cmp.Or(o.Item.Artifact, "none")
	case o.Fate == Granted && f == Monster:
		return o.Monster
	case o.Fate == Granted && f == Condition:
		return cmp.Or(o.rolledCondition(), "none")
	case o.Fate == Granted:
		return valueOf(&o.Item, f)
	case f != Item:
		return ""
	case o.Fate == Refused:
		return "refused"
	}
	return "nothing"
}

func (o Outcome) rolledCondition() string {
	for _, word := range listed(o.Condition) {
		if slices.Contains(tinStyles, word) || (condition{word: word}).lights() {
			return word
		}
	}
	return ""
}

func valueOf(it *item.Item, f Facet) string {
	switch f {
	case Item:
		return it.Type
	case Quantity:
		return strconv.Itoa(it.Quantity)
	case Beatitude:
		return string(it.Beatitude)
	case Enchantment:
		return signed(it.Enchantment)
	case Charges:
		return strconv.Itoa(it.Charges)
	case Quality:
		return it.Quality.String()
	case Element:
		return it.Element.String()
	case Prefix:
		return cmp.Or(it.Prefix, "none")
	case Suffix:
		return cmp.Or(it.Suffix, "none")
	case Affixes:
		return strconv.Itoa(countAffixes(it))
	case Material:
		return string(it.MadeOf())
	case Proofed:
		return yesNo(it.Proofed)
	case Greased:
		return yesNo(it.Greased)
	case Poisoned:
		return yesNo(it.Poisoned)
	}
	return ""
}

func countAffixes(it *item.Item) int { return min(len(it.Prefix), 1) + min(len(it.Suffix), 1) }

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// Met reports whether one facet of an outcome is as the wish asked. A facet that
// it did not ask for is met by any item, and an ambiguous name by any of its meanings.
func (r Request) Met(f Facet, o Outcome) bool { return r.met(f, &o) }

func (r *Request) met(f Facet, o *Outcome) bool {
	if o.Fate != Granted {
		return len(r.types) == 0
	}
	switch it := &o.Item; f {
	case Item:
		return slices.Contains(r.types, it.Kind())
	case Artifact:
		return r.artifact == nil || it.Artifact == r.artifact.Name
	case Quantity:
		return r.Count <= 0 || it.Quantity == r.Count
	case Beatitude:
		return r.Beatitude == "" || it.Beatitude == r.Beatitude
	case Enchantment:
		return r.Enchantment == nil || it.Enchantment == *r.Enchantment
	case Charges:
		return r.Charges == nil || it.Charges == *r.Charges
	case Quality:
		return r.Quality == item.Normal || it.Quality == r.Quality
	case Element:
		return r.Element == item.NoElement || it.Element == r.Element
	case Prefix:
		return r.Prefix == nil || it.Prefix == r.Prefix.Name
	case Suffix:
		return r.Suffix == nil || it.Suffix == r.Suffix.Name
	case Affixes:
		return countAffixes(it) >= r.RandomAffixes
	case Material:
		return r.Material == "" || it.MadeOf() == r.Material
	case Proofed:
		return it.Proofed || !r.Proofed
	case Greased:
		return it.Greased || !r.Greased
	case Poisoned:
		return it.Poisoned || !r.Poisoned || condition{word: "poisoned"}.shownBy(o) // food is made old instead
	case Monster:
		return r.stuffing.metBy(o.Monster)
	case Condition:
		c, asked := r.gamble()
		return !asked || c.shownBy(o)
	}
	return true
}

// compareValues orders a facet's values: numbers ascending; of words, the plain
// case first, the lack of an item last, and the rest by the alphabet.
func compareValues(a, b string) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b)) }

func rank(value string) int {
	switch value {
	case "none", "normal":
		return -1
	case "nothing", "refused":
		return 1
	}
	if value > "9" { // any other word ranks 0, without the cost of Atoi's error
		return 0
	}
	n, _ := strconv.Atoi(value)
	return n
}
