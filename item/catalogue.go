package item

import (
	_ "embed" // for the tables
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/longodds/longodds/chance"
)

// TypeNamed returns the type with exactly this name, or nil. Never change it: it is shared.
func TypeNamed(name string) *Type { return catalogue().typeNamed[name] }

// AffixNamed returns the affix with exactly this name, or nil. Never change it: it is shared.
func AffixNamed(name string) *Affix { return catalogue().affixNamed[name] }

// ArtifactNamed returns the artifact with exactly this name, or nil. Never change it: it is shared.
func ArtifactNamed(name string) *Artifact { return catalogue().artifactNamed[name] }

// Types yields every type, in GnollHack's order. Never change one: they are shared.
func Types() iter.Seq[*Type] { return slices.Values(catalogue().types) }

// Affixes yields every affix, in GnollHack's order, which has the prefixes first.
// Never change one: they are shared.
func Affixes() iter.Seq[*Affix] { return slices.Values(catalogue().affixes) }

// Artifacts yields every artifact, in GnollHack's order. Never change one: they are shared.
func Artifacts() iter.Seq[*Artifact] { return slices.Values(catalogue().artifacts) }

var (
	//go:embed data/types.tsv
	typesTable string
	//go:embed data/affixes.tsv
	affixesTable string
	//go:embed data/artifacts.tsv
	artifactsTable string
)

type tables struct {
	types         []*Type
	affixes       []*Affix
	artifacts     []*Artifact
	typeNamed     map[string]*Type
	affixNamed    map[string]*Affix
	artifactNamed map[string]*Artifact
	materials     map[Material]bool
}

var catalogue = sync.OnceValue(func() *tables {
	c := &tables{materials: map[Material]bool{}}
	c.types, c.typeNamed = readTable(typesTable, readType)
	c.affixes, c.affixNamed = readTable(affixesTable, readAffix)
	c.artifacts, c.artifactNamed = readTable(artifactsTable, readArtifact)
	for _, t := range c.types {
		c.materials[t.Material] = true
		for _, m := range t.Accepts {
			c.materials[m] = true
		}
	}
	return c
})

func readType(r *row) *Type {
	t := &Type{
		Name:           r.text("name"),
		Class:          Class(r.text("class")),
		Subtype:        r.text("subtype"),
		Appearance:     r.text("appearance"),
		Stack:          Stack(r.text("stack")),
		naturalStack:   readNaturalStack(r),
		Material:       Material(r.text("material")),
		Traits:         traitsNamed(list[string](r, "traits")),
		DamageSmall:    r.dice("damage_small"),
		DamageLarge:    r.dice("damage_large"),
		Armor:          r.number("armor"),
		Hands:          r.number("hands"),
		Price:          r.number("price"),
		Weight:         r.number("weight"),
		Frequency:      r.number("frequency"),
		QualityGroup:   QualityGroup(r.textUnless("qualities", "none")),
		barred:         list[Quality](r, "barred"),
		Elemental:      r.yes("element"),
		deathMagical:   readMaterialRule(r, "death_magical"),
		Poisonable:     r.yes("poisonable"),
		proofable:      readMaterialRule(r, "proofable"),
		Cursable:       r.yes("cursable"),
		Affixable:      r.yes("affixable"),
		Born:           Birth(r.text("born")),
		EnchantGroup:   r.text("enchant_group"),
		SafeEnchant:    r.number("safe_max"),
		NaturalCharges: r.dice("natural_charges"),
		MaxCharges:     r.number("max_charges"),
		Wish:           Wishability(r.text("wish")),
		Becomes:        r.text("becomes"),
	}
	for _, entry := range list[string](r, "accepts") {
		t.accept(entry)
	}
	return t
}

// accept adds an entry such as "silver" or "hard crystal 40%".
func (t *Type) accept(entry string) {
	if rest, ok := strings.CutSuffix(entry, "%"); ok {
		space := strings.LastIndexByte(rest, ' ')
		if t.percent == nil {
			t.percent = map[Material]int{}
		}
		entry = rest[:space]
		t.percent[Material(entry)] = must(strconv.Atoi(rest[space+1:]))
	}
	t.Accepts = append(t.Accepts, Material(entry))
}

func readNaturalStack(r *row) func(*chance.Source) int {
	switch r.text("natural_stack") {
	case "1":
		return func(*chance.Source) int { return 1 }
	case "rarely 2":
		return func(src *chance.Source) int { return 1 + src.Pick(5, 1) }
	case "candles":
		return func(src *chance.Source) int { return 1 + src.Pick(8, 1, 1, 1, 1, 1, 1) }
	}
	dice := r.dice("natural_stack")
	return func(src *chance.Source) int { return src.Roll(dice) }
}

func readMaterialRule(r *row, column string) materialRule {
	if text := r.text(column); text == "yes" || text == "no" {
		return materialRule{always: text == "yes"}
	}
	return materialRule{only: list[Material](r, column)}
}

func readAffix(r *row) *Affix {
	a := &Affix{
		Name:            r.text("name"),
		Suffix:          r.text("position") == "suffix",
		Rare:            r.text("rarity") == "rare",
		Frequency:       r.number("weight"),
		Effect:          r.text("effect"),
		excludes:        traitsNamed(list[string](r, "excludes")),
		excludesQuality: list[Quality](r, "excludes_quality"),
	}
	for _, need := range list[string](r, "needs") {
		a.needs = append(a.needs, traitsNamed(strings.Split(need, " or ")))
	}
	return a
}

func readArtifact(r *row) *Artifact {
	return &Artifact{
		Name:      r.text("name"),
		Article:   r.yes("article"),
		Type:      r.text("type"),
		Material:  Material(r.text("material")),
		Quality:   Quality(r.textUnless("quality", "normal")),
		Prefix:    r.text("prefix"),
		Suffix:    r.text("suffix"),
		QuestRole: r.text("quest_role"),
		Wishable:  r.yes("wishable"),
		Alignment: r.text("alignment"),
		Price:     r.number("price"),
		Power:     r.text("power"),
	}
}

func traitsNamed(names []string) (set Traits) {
	for _, name := range names {
		i := slices.Index(traitNames[:], name)
		if i < 0 {
			panic("item: unknown trait " + name)
		}
		set |= 1 << i
	}
	return set
}
