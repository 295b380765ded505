package item

import (
	"cmp"
	"slices"
)

// An Item is a stack of identical things. Its JSON form is stable.
//
// Each facet's zero value is the plain case. To name an item as far as someone
// knows it, set the facets that they do not know to zero.
//
// An item whose type the catalogue lacks has a name, but stacks with nothing and
// takes no quality, element, affix, proofing or curse. [Item.Validate] reports it.
type Item struct {
	Type        string    `json:"type"` // the name of a [Type]
	Quantity    int       `json:"quantity"`
	Beatitude   Beatitude `json:"beatitude,omitempty"`
	Enchantment int       `json:"enchantment,omitempty"`
	Quality     Quality   `json:"quality,omitempty"`
	Element     Element   `json:"element,omitempty"`
	Material    Material  `json:"material,omitempty"` // empty for the type's usual one; see [Item.MadeOf]
	Prefix      string    `json:"prefix,omitempty"`   // the name of an [Affix]
	Suffix      string    `json:"suffix,omitempty"`   // the name of an [Affix]
	Artifact    string    `json:"artifact,omitempty"` // the name of an [Artifact]
	Charges     int       `json:"charges,omitempty"`
	Recharged   int       `json:"recharged,omitempty"` // how many times
	Erosion     Erosion   `json:"erosion,omitzero"`
	Proofed     bool      `json:"proofed,omitempty"` // against erosion
	Greased     bool      `json:"greased,omitempty"`
	Poisoned    bool      `json:"poisoned,omitempty"`
}

// New returns one plain, uncursed item of the type, with no charges.
// It panics if t is nil, as it is when [TypeNamed] finds nothing.
func (t *Type) New() Item {
	if t == nil {
		panic("item: New was called on a nil Type; TypeNamed needs an exact name, in lower case")
	}
	it := Item{Type: t.Name, Quantity: 1, Beatitude: Uncursed}
	if t.Born == BornDeathMagical {
		it.Element = DeathMagical
	}
	return it
}

// New returns the artifact, uncursed and with no charges.
// It panics if a is nil, as it is when [ArtifactNamed] finds nothing.
func (a *Artifact) New() Item {
	if a == nil {
		panic("item: New was called on a nil Artifact; ArtifactNamed needs an exact name, without \"the\"")
	}
	return TypeNamed(a.Type).New().As(a)
}

// As returns the item turned into the artifact, which fixes its type, quantity,
// material, quality and affixes. Its other facets stay.
func (it Item) As(a *Artifact) Item {
	it.Type, it.Artifact, it.Quantity = a.Type, a.Name, 1
	it.Quality, it.Prefix, it.Suffix = a.Quality, a.Prefix, a.Suffix
	return it.WithMaterial(a.Material)
}

// Kind returns the item's type, or nil if the catalogue has none of that name.
// The entry is shared: never change it.
func (it Item) Kind() *Type { return TypeNamed(it.Type) }

// facts gives an unknown type an entry that takes nothing and does not stack.
func (it Item) facts() *Type { return cmp.Or(it.Kind(), &unknownType) }

var unknownType = Type{Stack: Single}

// MadeOf returns the item's material, usual or not.
func (it Item) MadeOf() Material { return cmp.Or(it.Material, it.facts().Material) }

// WithMaterial returns the item made of m. The usual material is stored as empty,
// so that like items compare equal.
func (it Item) WithMaterial(m Material) Item {
	it.Material = m
	if m == it.facts().Material {
		it.Material = ""
	}
	return it
}

// StacksWith reports whether the two can be one stack.
func (it Item) StacksWith(other Item) bool {
	other.Quantity = it.Quantity
	return it == other && it.Artifact == "" && it.facts().Stack != Single
}

// TakesQuality reports whether the item, in its material, can have the quality.
func (it Item) TakesQuality(q Quality) bool {
	t := it.facts()
	switch {
	case q == Normal:
		return true
	case t.QualityGroup == "", slices.Contains(t.barred, q):
		return false
	}
	return q != Infernal || it.MadeOf() != Silver
}

// TakesElement reports whether the item, in its material, can hold the element.
func (it Item) TakesElement(e Element) bool {
	switch t := it.facts(); e {
	case NoElement:
		return true
	case DeathMagical:
		return t.Elemental && t.deathMagical.holds(it.MadeOf())
	default:
		return t.Elemental
	}
}

// TakesAffix reports whether the item, with its quality and prefix, can bear the affix.
// It is false for nil.
func (it Item) TakesAffix(a *Affix) bool {
	return a.Fits(it.facts(), it.Quality) && !a.Repeats(it.Prefix)
}

// TakesProofing reports whether the item, in its material, can erode, and so can
// be proofed against it.
func (it Item) TakesProofing() bool { return it.facts().proofable.holds(it.MadeOf()) }

// TakesCurse reports whether the item, with its prefix, can be cursed.
func (it Item) TakesCurse() bool {
	return it.facts().Cursable && it.Prefix != "hallowed" && it.Prefix != "olympian"
}
