package wish

import (
	_ "embed" // for the spellings
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/longodds/longodds/item"
)

//go:embed data/spellings.tsv
var spellingsTable string

// A nameIndex finds types by each kind of name. The first four maps have loose keys.
type nameIndex struct {
	short      map[string][]*item.Type // "healing", "speed boots"
	inverted   map[string][]*item.Type // "holding bag" for "bag of holding"
	appearance map[string][]*item.Type
	spelling   map[string]*item.Type
	japanese   map[string]*item.Type
	family     map[string][]*item.Type
	artifact   map[string]*item.Artifact
	containers []*item.Type
}

var index = sync.OnceValue(func() *nameIndex {
	types := catalogue()
	x := &nameIndex{
		short:      make(map[string][]*item.Type, len(types)),
		inverted:   make(map[string][]*item.Type, len(types)/5),
		appearance: make(map[string][]*item.Type, len(types)/5),
		spelling:   map[string]*item.Type{},
		japanese:   map[string]*item.Type{},
		family:     map[string][]*item.Type{},
		artifact:   map[string]*item.Artifact{},
		containers: typesBetween("large box", "quiver of infinite arrows"),
	}
	for _, t := range types {
		file(x.short, shortName(t), t)
		file(x.inverted, invert(shortName(t)), t)
		file(x.appearance, t.Appearance, t)
	}
	for a := range item.Artifacts() {
		x.artifact[strings.ToLower(a.Name)] = a
	}
	for cells := range rows(spellingsTable) {
		switch cells[0] {
		case "spelling":
			x.spelling[loose(cells[1])] = item.TypeNamed(cells[2])
		case "japanese":
			x.japanese[cells[1]] = item.TypeNamed(cells[2])
		case "family":
			x.family[cells[1]] = typesBetween(cells[2], cells[3])
		}
	}
	return x
})

var catalogue = sync.OnceValue(func() []*item.Type { return slices.Collect(item.Types()) })

// typesBetween returns a range of the catalogue, with both its ends.
func typesBetween(first, last string) []*item.Type {
	types := catalogue()
	return types[slices.Index(types, item.TypeNamed(first)) : slices.Index(types, item.TypeNamed(last))+1]
}

// rows yields the cells of each line of an embedded table, with "" for "-".
func rows(table string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(table) {
			cells := strings.Split(strings.TrimSpace(line), "\t")
			for i, cell := range cells {
				if cell == "-" {
					cells[i] = ""
				}
			}
			if !strings.HasPrefix(line, "#") && !yield(cells) {
				return
			}
		}
	}
}

// listed splits "a, b".
func listed(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, ", ")
}

func file(under map[string][]*item.Type, name string, t *item.Type) {
	if key := loose(name); key != "" {
		under[key] = append(under[key], t)
	}
}

// loose drops spaces and hyphens, so that "longsword" equals "long sword".
func loose(text string) string {
	var room [64]byte
	key := room[:0]
	for i := range len(text) {
		if text[i] != ' ' && text[i] != '-' {
			key = append(key, text[i])
		}
	}
	return string(key)
}

// shortName drops "potion of" and the like. Amulets keep their full names.
func shortName(t *item.Type) string {
	switch class, rest, _ := strings.Cut(t.Name, " of "); class {
	case "potion", "scroll", "spellbook", "wand", "ring":
		return rest
	}
	return t.Name
}

// invert turns "A of B" into "B A", and any other name into "".
func invert(name string) string {
	if a, b, ok := strings.Cut(name, " of "); ok {
		return b + " " + a
	}
	return ""
}

func artifactCalled(name string) *item.Artifact {
	return index().artifact[strings.TrimPrefix(name, "the ")]
}

// matches returns the types of a class, or of any if it is "", that a phrase names
// or describes.
func matches(phrase string, class item.Class) (found []*item.Type) {
	x, key := index(), loose(phrase)
	keep := func(types []*item.Type, withOf bool) {
		for _, t := range types {
			fits := (class == "" || t.Class == class) && (withOf || !strings.Contains(shortName(t), " of "))
			if fits && !slices.Contains(found, t) {
				found = append(found, t)
			}
		}
	}
	keep(x.short[key], true)
	if inverse := invert(phrase); inverse != "" {
		keep(x.short[loose(inverse)], false)
	} else {
		keep(x.inverted[key], true)
	}
	for _, variant := range variants(phrase) {
		keep(x.short[loose(variant)], true)
	}
	keep(x.appearance[key], true)
	return found
}

// variants returns the other spellings of a name that count as the same.
func variants(phrase string) []string {
	first, rest, _ := strings.Cut(phrase, " ")
	switch first {
	case "dwarven":
		return []string{"dwarvish " + rest}
	case "elvish", "elfin":
		return []string{"elven " + rest}
	case "detect":
		return []string{singular(rest) + " detection"}
	}
	if what, ok := strings.CutSuffix(phrase, " detection"); ok {
		return []string{"detect " + what, "detect " + what + "s"}
	}
	if verb, ok := strings.CutSuffix(phrase, "abilities"); ok {
		return []string{verb + "ability"}
	}
	return nil
}
