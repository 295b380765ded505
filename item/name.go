package item

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Name returns the item's name as it stands in a list: "blessed +2 long sword",
// "3 potions of healing", "wand of fire (0:5)". Facets at their zero value are left
// out. The words are ones that a wish accepts, in an order that it accepts.
func (it Item) Name() string {
	words := it.adjectives()
	if it.Quantity > 1 {
		words = slices.Insert(words, 0, strconv.Itoa(it.Quantity))
	}
	words = append(words, it.noun())
	if it.Charges != 0 || it.Recharged != 0 {
		words = append(words, fmt.Sprintf("(%d:%d)", it.Recharged, it.Charges))
	}
	return strings.Join(words, " ")
}

// String returns the name as it stands in a sentence, with its article:
// "an elite splint mail", "the Orb of Fate", "Excalibur", "20 arrows".
func (it Item) String() string {
	name := it.Name()
	if a := ArtifactNamed(it.Artifact); a != nil {
		if a.Article || !strings.HasPrefix(name, a.Name) {
			return "the " + name
		}
		return name
	}
	if it.Quantity > 1 {
		return name
	}
	return WithArticle(name)
}

// Title returns the type's name as it is printed, such as "amulet of ESP".
func (t *Type) Title() string { return capitalize(t.Name) }

func (it Item) adjectives() []string {
	var words []string
	add := func(when bool, word string) {
		if when && word != "" {
			words = append(words, word)
		}
	}
	ordinary := it.Artifact == "" // an artifact's name implies what it fixes
	add(!it.holyWater(), string(it.Beatitude))
	add(it.Greased, "greased")
	add(it.Poisoned, "poisoned")
	if it.Kind() != nil {
		wear := wearWords(it.MadeOf())
		add(it.Erosion.Rust > 0, degree(it.Erosion.Rust)+wear.rust)
		add(it.Erosion.Corrosion > 0, degree(it.Erosion.Corrosion)+wear.corrosion)
		add(it.Proofed, wear.proofed)
	}
	if it.Enchantment != 0 {
		add(true, fmt.Sprintf("%+d", it.Enchantment))
	}
	add(true, string(it.Element))
	add(ordinary, string(it.Quality))
	add(ordinary, capitalize(it.Prefix))
	return words
}

func (it Item) holyWater() bool {
	return it.Type == "potion of water" && (it.Beatitude == Blessed || it.Beatitude == Cursed)
}

func (it Item) noun() string {
	t := it.Kind()
	switch {
	case it.Artifact != "":
		return it.Artifact
	case t == nil:
		return it.Type
	}
	noun := t.Title()
	switch {
	case it.holyWater() && it.Beatitude == Blessed:
		noun = "potion of holy water"
	case it.holyWater():
		noun = "potion of unholy water"
	case it.Material != "":
		noun = it.Material.Adjective() + " " + noun
	case it.Suffix != "" && t.Name == "gauntlets":
		// "Gauntlets of speed" would read as the name of another type.
		noun = t.Material.Adjective() + " " + noun
	}
	switch {
	case t.Pair():
		noun = "pair of " + noun
	case strings.HasSuffix(noun, "scales"):
		noun = "set of " + noun
	}
	if it.Quantity > 1 {
		noun = plural(noun)
	}
	if it.Suffix != "" {
		noun += " " + capitalize(it.Suffix)
	}
	return noun
}

type wear struct{ rust, corrosion, proofed string }

func wearWords(m Material) wear {
	switch m {
	case Iron, Steel:
		return wear{"rusty", "corroded", "rustproof"}
	case Copper, Brass, Bronze:
		return wear{"burnt", "corroded", "corrodeproof"}
	case Tooth:
		return wear{"burnt", "rotted", "fixed"}
	}
	return wear{"burnt", "rotted", "fireproof"}
}

func degree(erosion int) string {
	switch erosion {
	case 2:
		return "very "
	case MaxErosion:
		return "thoroughly "
	}
	return ""
}
