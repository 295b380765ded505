package wish

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/longodds/longodds/item"
)

// A vocabulary holds the names and words that suggestions are made from.
type vocabulary struct {
	names    []string // of types and artifacts, in lower case
	items    []phrase // every text that names an item by itself, beginning with those names
	phrases  []string // the names of items, looks and monsters
	leads    []string // leading words and materials
	suffixes []phrase
	words    []string       // sorted
	uses     map[string]int // how many names have each word

	monsters []phrase
	foreign  map[string]bool // the words of monsters and looks
}

// A phrase is a name made ready to be compared.
type phrase struct {
	text, loose string
	words       []string
}

func phraseOf(text string) phrase { return phrase{text, loose(text), strings.Fields(text)} }

var lexicon = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{uses: map[string]int{}, foreign: map[string]bool{}}
	var others []string
	for t := range item.Types() {
		v.names = append(v.names, t.Name)
		v.learn(t.Name, t.Appearance)
		if strings.Contains(t.Appearance, " ") && t.Class != item.Gem {
			others = append(others, t.Appearance)
		}
	}
	for a := range item.Artifacts() {
		v.names = append(v.names, strings.ToLower(a.Name))
		v.learn(strings.ToLower(a.Name))
	}
	for cells := range rows(spellingsTable) {
		others = append(others, cells[1])
		v.learn(cells[1])
	}
	v.learnLeads()
	v.learn("a an pair set named partly partially eaten armour dwarven elvish elfin zorkmid money coin")
	v.words = slices.Sorted(maps.Keys(v.uses))

	var lookNames []string
	for _, l := range looks() {
		lookNames = append(lookNames, strings.ToLower(l.name))
	}
	slices.Sort(lookNames)
	monsterNames := slices.Sorted(maps.Keys(bestiary().named))
	for _, name := range slices.Concat(v.names, others, []string{"holy water", "unholy water"}, lookNames) {
		v.items = append(v.items, phraseOf(name))
	}
	for _, name := range append(monsterNames, spinach) {
		v.monsters = append(v.monsters, phraseOf(name))
	}
	for word := range strings.FieldsSeq(strings.Join(slices.Concat(lookNames, monsterNames, tinStyles, []string{"called"}), " ")) {
		v.foreign[word] = true
	}
	v.phrases = slices.Concat(v.names, lookNames, monsterNames)
	return v
})

func (v *vocabulary) learnLeads() {
	v.leads = strings.Fields("blessed uncursed cursed greased poisoned mythic legendary")
	for _, q := range item.Qualities() {
		v.leads = append(v.leads, string(q))
	}
	for _, e := range item.Elements() {
		v.leads = append(v.leads, string(e))
	}
	for a := range item.Affixes() {
		if a.Suffix {
			v.learn(a.Name)
			v.suffixes = append(v.suffixes, phraseOf(a.Name))
		} else {
			v.leads = append(v.leads, a.Name)
		}
	}
	v.leads = slices.Concat(v.leads, proofWords, materialNouns, slices.Sorted(maps.Keys(materialAdjectives)),
		slices.Sorted(maps.Keys(conditionWords)), blankWords)
	v.learn(v.leads...)
}

func (v *vocabulary) learn(texts ...string) {
	for _, text := range texts {
		for word := range strings.FieldsSeq(text) {
			v.uses[word]++
		}
	}
}

// isStrange reports whether a word is in no name and means nothing to a wish.
func isStrange(word string) bool {
	foreign := lexicon().foreign
	return inNoItemName(word) && !foreign[word] && !foreign[singular(word)] && !foreign[strings.TrimSuffix(word, "'s")]
}

// inNoItemName is true of strange words, and of those that only monsters and looks have.
func inNoItemName(word string) bool {
	v := lexicon()
	return v.uses[word] == 0 && v.uses[singular(word)] == 0 && strings.Trim(word, digits+"+-():") != "" &&
		matches(word, "") == nil
}

// nearestWord returns the known word that a typing slip would explain, or "".
func nearestWord(word string) (nearest string) {
	v, limit := lexicon(), min(len(word)/3, 2)
	for _, known := range v.words {
		// Of equally near words, the commoner is the likelier.
		if d := distanceWithin(limit, word, known); d < limit || d == limit && v.uses[known] > v.uses[nearest] {
			nearest, limit = known, d
		}
	}
	return nearest
}

// distanceWithin returns the edit distance, or anything above the limit if it is more.
// Two letters in the wrong order count as one slip.
func distanceWithin(limit int, a, b string) int {
	if len(a) > len(b)+limit || len(b) > len(a)+limit {
		return limit + 1
	}
	// Each letter that only one side has takes a slip, which rules most names out cheaply.
	if x, y := letters(a), letters(b); max(bits.OnesCount32(x&^y), bits.OnesCount32(y&^x)) > limit {
		return limit + 1
	}
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && swapped(a, b) {
		return 1
	}
	return d
}

// letters returns the set of a text's letters from a to z.
func letters(text string) (set uint32) {
	for i := range len(text) {
		if letter := text[i] - 'a'; letter < 26 {
			set |= 1 << letter
		}
	}
	return set
}

func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// nearestNames returns names like the phrase, best first: those spelled nearly the
// same, or else those that share its rarest words.
func nearestNames(phrase string) []string {
	type candidate struct {
		name     string
		distance int
		kinship  int
	}
	v, words, limit := lexicon(), strings.Fields(phrase), min(len(phrase)/4, 3)
	var found []candidate
	for _, known := range v.items[:len(v.names)] {
		name := known.text
		c := candidate{name, distanceWithin(limit, phrase, name), v.kinship(words, known.words)}
		if len(words) > 1 && strings.HasPrefix(name, phrase) {
			c.distance = min(c.distance, 1) // it was cut short
		}
		if c.distance <= limit || c.kinship > 0 {
			found = append(found, c)
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int {
		return cmp.Or(min(a.distance, limit+1)-min(b.distance, limit+1), b.kinship-a.kinship)
	})
	var names []string
	for _, c := range found[:min(len(found), 4*maxSuggestions)] {
		if c.distance <= limit || found[0].distance > limit || found[0].name == phrase {
			names = append(names, c.name)
		}
	}
	return names
}

// kinship scores the words that a name shares with a phrase; rare ones count most.
func (v *vocabulary) kinship(words, name []string) (score int) {
	for _, word := range name {
		if word != "of" && word != "the" && slices.Contains(words, word) {
			score += 1000 / v.uses[word]
		}
	}
	return score
}
