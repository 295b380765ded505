package item

import "cmp"

// A Beatitude says whether an item is blessed or cursed. Every real item has one
// of the three; the zero value stands for "not known", and names leave it out.
type Beatitude string

// The beatitudes.
const (
	Blessed  Beatitude = "blessed"
	Uncursed Beatitude = "uncursed"
	Cursed   Beatitude = "cursed"
)

// A Quality is a grade of workmanship. The zero value is [Normal].
type Quality string

// The qualities. The last three are equal in rank, and each belongs to one alignment.
const (
	Normal      Quality = ""
	Exceptional Quality = "exceptional"
	Elite       Quality = "elite"
	Celestial   Quality = "celestial"
	Primordial  Quality = "primordial"
	Infernal    Quality = "infernal"
)

// Qualities returns the qualities above normal, lowest first.
func Qualities() []Quality { return []Quality{Exceptional, Elite, Celestial, Primordial, Infernal} }

// String returns the quality's word, which is "normal" for the zero value.
func (q Quality) String() string { return cmp.Or(string(q), "normal") }

// An Element is an elemental enchantment. The zero value is [NoElement].
type Element string

// The elements.
const (
	NoElement    Element = ""
	Freezing     Element = "freezing"
	Flaming      Element = "flaming"
	Electrified  Element = "electrified"
	DeathMagical Element = "death-magical"
)

// Elements returns the four elements.
func Elements() []Element { return []Element{Freezing, Flaming, Electrified, DeathMagical} }

// String returns the element's word, which is "none" for the zero value.
func (e Element) String() string { return cmp.Or(string(e), "none") }

// A Material is what an item is made of. The catalogue has more materials than
// there are constants here; these are the ones that rules tell apart.
type Material string

// Materials that an item can be given, or that decide how it wears.
const (
	Adamantium  Material = "adamantium"
	Bone        Material = "bone"
	Brass       Material = "brass"
	Bronze      Material = "bronze"
	Cloth       Material = "cloth"
	Copper      Material = "copper"
	Dragonhide  Material = "dragonhide"
	Gemstone    Material = "gemstone"
	Glass       Material = "glass"
	HardCrystal Material = "hard crystal"
	Iron        Material = "iron"
	Lead        Material = "lead"
	Leather     Material = "leather"
	Metal       Material = "metal"
	Mithril     Material = "mithril"
	Orichalcum  Material = "orichalcum"
	Silver      Material = "silver"
	Steel       Material = "steel"
	Tooth       Material = "tooth"
	Wood        Material = "wood"
)

// Adjective returns the word for the material in an item's name, such as "wooden".
func (m Material) Adjective() string {
	switch m {
	case Wood:
		return "wooden"
	case Metal:
		return "metallic"
	case Lead:
		return "leaden"
	case HardCrystal:
		return "crystal"
	}
	return string(m)
}

// Erosion counts two kinds of wear, each from 0 to [MaxErosion].
type Erosion struct {
	Rust      int `json:"rust,omitempty"`      // rust on iron and steel, burns on anything else
	Corrosion int `json:"corrosion,omitempty"` // corrosion on metals, rot on anything else
}

// MaxErosion is the highest value of either counter of an [Erosion].
const MaxErosion = 3

// Worst returns the larger counter, which is the one that weakens the item.
func (e Erosion) Worst() int { return max(e.Rust, e.Corrosion) }
