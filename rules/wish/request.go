package wish

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/longodds/longodds/item"
)

// Terms are what a wish asks of its item. A field at its zero value is not asked for.
//
// Copies of a request share what its pointers point to, and the affixes are the
// catalogue's own. To change a term, give it a new pointer; never write through one.
// Numbers may be anything. Words must be package item's, with each affix on its own
// side, or the item granted may fail [item.Item.Validate].
type Terms struct {
	Count          int
	Beatitude      item.Beatitude
	Enchantment    *int
	Charges        *int
	Recharged      int
	Quality        item.Quality
	Element        item.Element
	Material       item.Material
	Prefix, Suffix *item.Affix
	RandomAffixes  int // 1 for "mythic", 2 for "legendary"
	Proofed        bool
	Greased        bool
	Poisoned       bool
}

// A Request is a wish that has been understood. Copy it and change its terms to
// make a nearby wish. The zero Request is the wish for nothing.
type Request struct {
	Terms

	types   []*item.Type // more than one if the name is ambiguous
	weights []int        // their shares in the draw
	phrase  string       // the words that named them

	artifact *item.Artifact // named in the text, whether or not it can come
	naming   naming

	look       string
	stuffing   stuffing
	conditions []condition

	plain     bool // it was read by ParsePlain
	verbatim  bool // its wording keeps the conditions that have no effect
	proofWord string
	ignored   []string // apart from conditions
	mishap    string   // what GnollHack does with this wording by accident
}

// A naming is the way in which a wish mentions an artifact.
type naming int

const (
	byItsName naming = iota + 1 // "Excalibur"
	asItsBase                   // "long sword named Excalibur"
	asLabel                     // "dagger named Excalibur", which is only a dagger
)

// Types returns the types that the wish can mean: several for a name such as
// "healing" or "sword", and none for the wish for nothing. They are the
// catalogue's own: never change one.
func (r Request) Types() []*item.Type { return slices.Clone(r.types) }

// Artifact returns the artifact that the wish names, or nil. It is the catalogue's
// own: never change it.
func (r Request) Artifact() *item.Artifact { return r.artifact }

// Ignored returns the words that were accepted but change nothing, such as "lit" on a sword.
func (r Request) Ignored() (words []string) {
	for i, c := range r.conditions {
		switch {
		case c.topic == age, r.mayHeed(i): // "poisoned" is a facet as well
		case c.topic == labelling:
			words = append(words, "named "+strings.ToLower(c.word))
		case c.degree != "":
			words = append(words, c.degree, c.word)
		default:
			words = append(words, c.word)
		}
	}
	return append(words, r.ignored...)
}

// For returns the wish for another type on the same terms. It panics unless the
// type is one of the catalogue's.
func (r Request) For(t *item.Type) Request {
	if t == nil || item.TypeNamed(t.Name) != t {
		panic("wish: For needs a type from the catalogue")
	}
	other := r.termsAlone()
	other.mean(t)
	return other
}

// termsAlone returns all that the wish asks of its item, and no item.
func (r Request) termsAlone() Request {
	return Request{Terms: r.Terms, conditions: r.conditions, plain: r.plain, verbatim: r.verbatim, proofWord: r.proofWord}
}

// Among returns the wish with its meanings narrowed to the types that pass a test,
// for a game that holds only some. It reports false if that leaves none.
func (r Request) Among(test func(*item.Type) bool) (Request, bool) {
	narrowed := r
	narrowed.types, narrowed.weights = nil, nil
	for i, t := range r.types {
		if test(t) {
			narrowed.add(t, r.weights[i])
		}
	}
	return narrowed, len(narrowed.types) > 0 || len(r.types) == 0
}

func (r *Request) add(t *item.Type, weight int) {
	r.types, r.weights = append(r.types, t), append(r.weights, weight)
}

func (r *Request) mean(t *item.Type) { r.types, r.weights = []*item.Type{t}, []int{1} }

// String returns the wish as it was understood, such as "an elite splint mail".
func (r Request) String() string {
	wording := r.wording(true)
	switch {
	case len(r.types) == 0, r.Count > 1:
		return wording
	case r.naming != byItsName:
		return item.WithArticle(wording)
	case r.artifact.Article || !strings.HasPrefix(wording, r.artifact.Name):
		return "the " + wording
	}
	return wording
}

// Wording returns the wish in its tidiest words, with no article.
func (r Request) Wording() string { return r.wording(false) }

func (r Request) wording(inSentence bool) string {
	if len(r.types) == 0 {
		return "nothing"
	}
	if r.look != "" {
		return r.wordedAround(r.lookNoun(inSentence))
	}
	if r.stuffing != (stuffing{}) {
		return r.wordedAround(r.stuffedNoun(inSentence))
	}
	if inSentence && r.sharesShortName() {
		return r.wordedAround(r.withMaterial(r.eachName()))
	}
	if len(r.types) > 1 || r.naming == byItsName {
		return r.wordedAround(r.withMaterial(r.name()))
	}
	// The item's own name has the right plural, and puts "pair of" in its place.
	named := item.Item{Type: r.types[0].Name, Quantity: r.Count, Material: r.Material, Suffix: affixName(r.Suffix)}
	r.Suffix = nil
	noun := strings.TrimLeft(named.Name(), digits+" ")
	if !inSentence {
		noun = strings.TrimPrefix(strings.TrimPrefix(noun, "pair of "), "set of ")
	}
	return r.wordedAround(noun)
}

// stuffedNoun returns "newt corpses" or "tin of pickled newt".
func (r Request) stuffedNoun(inSentence bool) string {
	holder := r.holder()
	style, _ := r.gamble()
	// Only "tin of" can be followed by a style, or by what is no monster.
	if r.Count > 1 && (inSentence || style.word == "" && (r.stuffing.monster != nil || r.stuffing.other == spinach)) {
		holder += "s"
	}
	noun := r.stuffing.noun(holder, style.word)
	before, after, _ := strings.Cut(" "+noun, " "+holder)
	return strings.TrimSpace(before + " " + r.withMaterial(holder) + after)
}

// sharesShortName reports whether the phrase, such as "healing", names things of
// several classes, and so is no noun.
func (r Request) sharesShortName() bool {
	const most = 4 // more than that are a family
	return len(r.types) <= most && slices.ContainsFunc(r.types, func(t *item.Type) bool { return t.Class != r.types[0].Class })
}

// eachName returns "potion of healing or spellbook of healing".
func (r Request) eachName() string {
	var names []string
	for _, t := range r.types {
		names = append(names, strings.TrimLeft(item.Item{Type: t.Name, Quantity: r.Count}.Name(), digits+" "))
	}
	return strings.Join(names, " or ")
}

// name returns the singular name of what is wished for.
func (r Request) name() string {
	switch {
	case r.naming == byItsName:
		return r.artifact.Name
	case r.look != "":
		return r.look
	case len(r.types) == 1:
		return r.types[0].Title()
	}
	return r.phrase
}

func (r Request) withMaterial(name string) string {
	return strings.TrimSpace(r.Material.Adjective() + " " + name)
}

// wordedAround puts every term but the material around a noun.
func (r Request) wordedAround(noun string) string {
	var words, states, label []string
	for i, c := range r.conditions {
		switch {
		case c.topic == age, c.topic == cooking, !r.verbatim && !r.mayHeed(i):
		case c.topic == labelling:
			label = []string{"named", c.word}
		default:
			states = append(states, c.String())
		}
	}
	for _, f := range [...]Facet{Quantity, Beatitude, Greased, Poisoned, Proofed, Enchantment, Element, Quality, Affixes, Prefix} {
		if f != Quantity || r.Count > 1 {
			words = append(words, r.Word(f))
		}
		if f == Greased {
			words = append(words, states...)
		}
	}
	words = append(words, noun, r.Word(Suffix))
	if r.artifact != nil && r.naming != byItsName {
		words = append(words, "named", r.artifact.Name)
	}
	words = append(append(words, label...), r.Word(Charges))
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// Word returns the word by which the wish asks for a facet, such as "+2", "silver"
// or "legendary". It is empty if there is none.
func (r Request) Word(f Facet) string { return r.word(f) }

func (r *Request) word(f Facet) string {
	switch {
	case f == Item && len(r.types) > 0:
		return r.name()
	case f == Artifact && r.artifact != nil:
		return r.artifact.Name
	case f == Quantity && r.Count > 0:
		return strconv.Itoa(r.Count)
	case f == Beatitude:
		return string(r.Beatitude)
	case f == Enchantment && r.Enchantment != nil:
		return signed(*r.Enchantment)
	case f == Charges && r.Charges != nil:
		return fmt.Sprintf("(%d:%d)", r.Recharged, *r.Charges)
	case f == Quality:
		return string(r.Quality)
	case f == Element:
		return string(r.Element)
	case f == Prefix && r.Prefix != nil:
		return r.Prefix.Title()
	case f == Suffix && r.Suffix != nil:
		return r.Suffix.Title()
	case f == Affixes && r.RandomAffixes == 1:
		return "mythic"
	case f == Affixes && r.RandomAffixes > 1:
		return "legendary"
	case f == Material:
		return r.Material.Adjective()
	case f == Proofed && r.Proofed:
		return cmp.Or(r.proofWord, "fixed")
	case f == Greased && r.Greased, f == Poisoned && r.Poisoned:
		return string(f)
	case f == Monster:
		return r.stuffing.word()
	case f == Condition:
		c, _ := r.gamble()
		return c.word
	}
	return ""
}

func affixName(a *item.Affix) string {
	if a == nil {
		return ""
	}
	return a.Name
}

func signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}
