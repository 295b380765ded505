package item

import "slices"

// An Affix is a mythic power that is written before or after an item's name.
// An item has at most one of each position. The catalogue's are shared by the whole
// program: never change one.
type Affix struct {
	Name      string // in lower case, such as "vampiric" or "of speed"
	Suffix    bool   // it follows the name
	Rare      bool
	Frequency int    // its share in random draws
	Effect    string // what it does in GnollHack

	needs           []Traits // an item must have one trait of each set
	excludes        Traits
	excludesQuality []Quality
}

// Title returns the name as it is printed, such as "Witch-King's".
func (a *Affix) Title() string { return capitalize(a.Name) }

// Fits reports whether an item of the type and quality can bear the affix.
// It is false if either is nil.
func (a *Affix) Fits(t *Type, q Quality) bool {
	if a == nil || t == nil || !t.Affixable || t.Traits.Has(a.excludes) || slices.Contains(a.excludesQuality, q) {
		return false
	}
	for _, need := range a.needs {
		if !t.Traits.Has(need) {
			return false
		}
	}
	return true
}

// Repeats reports whether the affix has the same power as the named prefix, so that
// no item bears both.
func (a *Affix) Repeats(prefix string) bool { return prefix == "sorcerer's" && a.Name == "of sorcery" }

// An Artifact is a unique, named item. The catalogue's are shared by the whole
// program: never change one.
type Artifact struct {
	Name    string // as printed, without "the"
	Article bool   // its name takes "the"
	Type    string // the name of its base type

	// Every copy of the artifact has these.
	Material       Material
	Quality        Quality
	Prefix, Suffix string

	QuestRole string // the GnollHack role whose quest it ends, or empty
	Wishable  bool
	Alignment string // "lawful", "neutral", "chaotic" or "unaligned"
	Price     int
	Power     string // what it does in GnollHack
}
