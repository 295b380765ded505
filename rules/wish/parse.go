package wish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/longodds/longodds/item"
)

// The limits of what [Parse] reads.
const (
	MaxLength = 1_000         // characters in a wish
	MaxNumber = 1_000_000_000 // any number in it
)

// Parse reads a wish. Extra white space and typographic apostrophes and dashes make no
// difference. Nor does letter case, but that GnollHack wants the article in "corpse of
// a newt" in lower case. Any error is a [*Refusal].
//
// Only the item is required, and the parts come in this order:
//
//	leading words | pair of | material | ITEM | suffix | named X | (charges)
//	blessed +2 elite silver long sword of speed
func Parse(text string) (Request, error) { return parse(text, false) }

// ParsePlain is [Parse] for a game that has GnollHack's catalogue, but not its monsters,
// its unidentified looks or its states of an item. "Newt corpse" and "smoky potion" are
// refused, and "rusty", "lit" and "named X" are among the words ignored.
func ParsePlain(text string) (Request, error) { return parse(text, true) }

// Accepts reports whether [Parse] would accept the text. It is far quicker on text that
// is refused, since it looks for no suggestions.
func Accepts(text string) bool {
	text, refusal := normalize(text)
	if refusal == nil {
		_, refusal = read(text, false)
	}
	return refusal == nil
}

func parse(text string, plain bool) (Request, error) {
	text, refusal := normalize(text)
	if refusal != nil {
		return Request{}, refusal
	}
	rd, refusal := read(text, plain)
	if refusal != nil {
		refusal.suggest(rd)
		return Request{}, refusal
	}
	return rd.Request, nil
}

// normalize gives text with single spaces and plain punctuation.
func normalize(text string) (string, *Refusal) {
	if len(text) > utf8.UTFMax*MaxLength || utf8.RuneCountInString(text) > MaxLength {
		return "", unreadable("", "A wish can have at most 1,000 characters.")
	}
	if isNormal(text) {
		return text, nil
	}
	if !utf8.ValidString(text) || strings.ContainsFunc(text, isControl) {
		return "", unreadable("", "The wish holds bytes that are not text.")
	}
	text = strings.Join(strings.Fields(strings.Map(plainRune, text)), " ")
	if text == "" {
		return "", unreadable("", "The wish is empty. Name an item.")
	}
	return text, nil
}

// isNormal reports whether text is ASCII words with one space between, as most wishes are.
func isNormal(text string) bool {
	last := byte(' ')
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == ' ' && last == ' ' {
			return false
		}
		last = c
	}
	return last != ' '
}

func isControl(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }

func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
	case strings.ContainsRune("‘’ʼ´′", r):
		return '\''
	case r == '−' || unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.Is(unicode.Cf, r): // a byte order mark, a zero-width space and the like
		return -1
	}
	return r
}

// A reading is a request in the making, with the pieces of its text.
type reading struct {
	Request
	typed, lower string // the whole text

	lead    string // the leading words
	tail    string // all that follows the item's phrase
	label   string // what follows "named"
	blank   bool   // "blank" or "unlabeled" led
	counted bool   // a count other than 0 led
	doubled bool   // "pair of" doubled the count
	absurd  string // a number past MaxNumber

	slip      fault // why a monster was not seen
	misplaced bool  // a monster follows "of" whose name works only in front
}

// read parses normal text. On a refusal it still returns the pieces.
func read(typed string, plain bool) (*reading, *Refusal) {
	text := strings.ToLower(typed)
	rd := &reading{typed: typed, lower: text}
	if text == "nothing" || text == "nil" || text == "none" {
		return rd, nil
	}
	rd.plain = plain
	rest := rd.cutLeadingWords(text)
	rd.lead = text[:len(text)-len(rest)]
	rest, bracket := rd.cutBracket(rd.cutPairOrSet(rest))
	phrase, word, called := cutAt(rd.cutLabel(rest), "called", "labeled", "labelled")
	phrase = rd.cutSuffix(phrase)
	rd.tail = rest[len(phrase):] + bracket
	if rd.absurd != "" {
		return rd, unreadable(rd.absurd, fmt.Sprintf("The number %s is too large. The limit is 1,000,000,000.", shorten(rd.absurd)))
	}
	var refusal *Refusal
	if word == "" {
		refusal = rd.findItem(phrase)
	} else {
		refusal = rd.findCalled(phrase, word, called)
	}
	if refusal != nil {
		return rd, refusal
	}
	if rd.Material != "" {
		rd.phrase, _ = cutMaterial(rd.phrase)
	}
	if rd.doubled && !slices.ContainsFunc(rd.types, func(t *item.Type) bool { return !t.Pair() }) {
		rd.Count /= 2 // a pair of boots is one item
	}
	rd.readLabel()
	return rd, rd.checkWishable()
}

func (rd *reading) cutPairOrSet(text string) string {
	word, rest, _ := strings.Cut(text, " of ")
	switch word {
	case "pair":
		rd.doubled = true
	case "pairs":
		rd.doubled = rd.Count > 1
	case "set", "sets":
	default:
		return text
	}
	if rest == "" {
		return text
	}
	rd.Count = max(rd.Count, 1)
	if rd.doubled {
		rd.Count *= 2
	}
	return rest
}

// asTyped returns the last place where a piece stands in the text, in its own letter case.
func (rd *reading) asTyped(piece string) string {
	at := strings.LastIndex(rd.lower, piece)
	if at < 0 {
		return piece
	}
	start := utf8.RuneCountInString(rd.lower[:at]) // a letter's two cases can differ in bytes
	return string([]rune(rd.typed)[start:][:utf8.RuneCountInString(piece)])
}

// cutBracket reads the last bracket. "(N)", "(R:N)", "()" and "(lit)" are taken out, and
// the text closes over them. Anything else is dropped, with all that follows.
func (rd *reading) cutBracket(text string) (rest, bracket string) {
	open := strings.LastIndexByte(text, '(')
	if open < 1 {
		return text, ""
	}
	before := strings.TrimSuffix(text[:open], " ")
	inside, after, closed := strings.Cut(text[open+1:], ")")
	if !closed || !rd.readBracket(inside) {
		rd.ignored = append(rd.ignored, text[open:])
		return before, " " + text[open:]
	}
	return before + after, " (" + inside + ")"
}

func (rd *reading) readBracket(inside string) bool {
	if inside == "lit" {
		rd.askCondition(light, inside)
		return true
	}
	recharged, charges, both := strings.Cut(cmp.Or(inside, "0"), ":")
	if !both {
		recharged, charges = "0", recharged
	}
	n := -1 // as a spent wand of wishing is printed
	switch {
	case !isNumber(recharged):
		return false
	case isNumber(charges):
		n = rd.number(charges)
	case charges != "-1":
		return false
	}
	rd.Charges, rd.Recharged = &n, rd.number(recharged)
	return true
}

func (rd *reading) cutLabel(text string) string {
	text, _, rd.label = cutAt(text, "named", "entitled")
	return text
}

// cutAt cuts text around the first of the words that it has.
func cutAt(text string, words ...string) (before, word, after string) {
	for _, word := range words {
		if !strings.Contains(text, word) {
			continue
		}
		if before, after, ok := strings.Cut(text, " "+word+" "); ok {
			return before, word, after
		}
	}
	return text, "", ""
}

// suffixlessNouns are those whose "of …" is taken as part of a type's name, as in
// "boots of speed", and never as an affix.
var suffixlessNouns = []string{
	"ring", "amulet", "wand", "potion", "scroll", "spellbook", "ioun stone",
	"robe", "cloak", "shirt", "boots", "gloves", "gauntlets", "bracers",
}

func (rd *reading) cutSuffix(text string) string {
	of := strings.LastIndex(text, " of ")
	if of < 0 {
		return text
	}
	affix := item.AffixNamed(text[of+1:])
	if affix == nil || slices.Contains(suffixlessNouns, singular(text[:of])) {
		return text
	}
	rd.Suffix = affix
	return text[:of]
}

// longestLabel is how many characters of a name GnollHack keeps.
const longestLabel = 62

// readLabel sees whether "named X" asks for an artifact, or gives the item a name.
func (rd *reading) readLabel() {
	if rd.label == "" {
		return
	}
	a := artifactCalled(rd.label)
	if a == nil || rd.artifact != nil {
		label := []rune(rd.asTyped(rd.label))
		rd.askCondition(labelling, strings.TrimSpace(string(label[:min(len(label), longestLabel)])))
		return
	}
	rd.artifact, rd.naming = a, asLabel
	if rd.Material == "" && slices.Contains(rd.types, item.TypeNamed(a.Type)) {
		rd.naming = asItsBase
	}
}

// checkWishable refuses a wish that none of its meanings can grant.
func (rd *reading) checkWishable() *Refusal {
	if a := rd.artifact; a != nil && rd.naming != asLabel && !a.Wishable && item.TypeNamed(a.Type).Wish != item.Replaced {
		refusal := unwishable(a.Name)
		if rd.naming == asItsBase && item.TypeNamed(a.Type).Wish == item.Wishable {
			refusal.Warning = "GnollHack grants it to this wording, but only by accident."
		}
		return refusal
	}
	if !slices.ContainsFunc(rd.types, rd.allows) {
		refusal := unwishable(rd.name())
		if refusal.Word == "figurine" {
			refusal.Detail += " Figurines have been taken out of the game."
		}
		return refusal
	}
	return nil
}

// allows reports whether the wish is accepted when its name falls on the type.
func (r *Request) allows(t *item.Type) bool {
	return t.Wish == item.Wishable || t.Wish == item.Replaced || r.naming == byItsName
}
