package wish

import (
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

// Parse reads a wish. Letter case, extra white space and typographic apostrophes
// and dashes make no difference. Any error is a [*Refusal].
//
// Only the item is required, and the parts come in this order:
//
//	leading words | pair of | material | ITEM | suffix | named X | (charges)
//	blessed +2 elite silver long sword of speed
func Parse(text string) (Request, error) {
	text, refusal := normalize(text)
	if refusal != nil {
		return Request{}, refusal
	}
	rd, refusal := read(text)
	if refusal != nil {
		refusal.suggest(text, rd)
		return Request{}, refusal
	}
	return rd.Request, nil
}

// normalize gives lower-case text with single spaces and plain punctuation.
func normalize(text string) (string, *Refusal) {
	if len(text) > utf8.UTFMax*MaxLength || utf8.RuneCountInString(text) > MaxLength {
		return "", unreadable("", "A wish can have at most 1,000 characters.")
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
	return unicode.ToLower(r)
}

// A reading is a request in the making, with the pieces of its text.
type reading struct {
	Request
	lead    string // the leading words
	tail    string // all that follows the item's phrase
	label   string // what follows "named"
	blank   bool   // "blank" or "unlabeled" led
	counted bool   // a count other than 0 led
	doubled bool   // "pair of" doubled the count
	absurd  string // a number past MaxNumber
}

// read parses normal text. On a refusal it still returns the pieces.
func read(text string) (*reading, *Refusal) {
	rd := &reading{}
	if text == "nothing" || text == "nil" || text == "none" {
		return rd, nil
	}
	rest := rd.cutLeadingWords(text)
	rd.lead = text[:len(text)-len(rest)]
	rest = rd.cutPairOrSet(rest)
	phrase := rd.cutSuffix(rd.cutLabel(rd.cutCharges(rest)))
	rd.tail = rest[len(phrase):]
	if rd.phrase = singular(phrase); rd.phrase != phrase {
		rd.Count = max(rd.Count, 2)
	}
	if rd.absurd != "" {
		return rd, unreadable(rd.absurd, fmt.Sprintf("The number %s is too large. The limit is 1,000,000,000.", shorten(rd.absurd)))
	}
	if refusal := rd.find(); refusal != nil {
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

// cutCharges cuts "(N)" or "(R:N)" off the end.
func (rd *reading) cutCharges(text string) string {
	open := strings.LastIndexByte(text, '(')
	if open < 1 || !strings.HasSuffix(text, ")") {
		return text
	}
	recharged, charges, both := strings.Cut(text[open+1:len(text)-1], ":")
	if !both {
		recharged, charges = "0", recharged
	}
	n := -1 // as a spent wand of wishing is printed
	switch {
	case !isNumber(recharged):
		return text
	case isNumber(charges):
		n = rd.number(charges)
	case charges != "-1":
		return text
	}
	rd.Charges, rd.Recharged = &n, rd.number(recharged)
	return strings.TrimSuffix(text[:open], " ")
}

func (rd *reading) cutLabel(text string) string {
	text, rd.label, _ = strings.Cut(text, " named ")
	return text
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

// readLabel sees whether "named X" asks for an artifact.
func (rd *reading) readLabel() {
	if rd.label == "" {
		return
	}
	a := artifactCalled(rd.label)
	if a == nil || rd.artifact != nil {
		rd.ignored = append(rd.ignored, "named "+rd.label)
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
		return unwishable(rd.name())
	}
	return nil
}

// allows reports whether the wish is accepted when its name falls on the type.
func (r *Request) allows(t *item.Type) bool {
	return t.Wish == item.Wishable || t.Wish == item.Replaced || r.naming == byItsName
}
