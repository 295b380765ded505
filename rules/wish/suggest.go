package wish

import (
	"cmp"
	"slices"
	"strings"

	"github.com/longodds/longodds/item"
)

const (
	maxSuggestions = 3
	// maxMendedWords keeps the search for suggestions quick. No real wish is longer.
	maxMendedWords = 24
)

// A fault is a word and what is wrong with it.
type fault struct{ word, why string }

// A repair returns the text with one kind of slip mended, and the first slip it found.
type repair func(text string) (string, fault)

// suggest finds the word at fault and wordings that work. rd holds the pieces of
// the refused text.
func (r *Refusal) suggest(text string, rd *reading) {
	switch {
	case r.Reason == Unreadable:
	case r.Reason == Unwishable:
		r.offerArtifacts(rd)
		r.offerNames(rd)
	case strings.Count(text, " ") >= maxMendedWords:
		r.blame(strangeWord(rd.phrase))
	default:
		r.blame(r.mend(text))
	}
}

// mend applies the repairs one on top of another until the text reads. Failing
// that, it offers the names that are nearest. It returns the first fault.
func (r *Refusal) mend(text string) fault {
	if guess, f := cutGameName(text); f.word != "" {
		if rd, _ := read(guess); !r.offer(guess) {
			r.offerNames(rd)
		}
		return f
	}
	text, chatter := dropChatter(text)
	if order, ok := r.offerRearranged(text); ok {
		return cmp.Or(chatter, order)
	}
	text, dialect := translate(text)
	if order, ok := r.offerRearranged(text); ok {
		return cmp.Or(chatter, dialect, order)
	}
	respelled, typo := respell(text)
	if order, ok := r.offerRearranged(respelled); ok {
		return cmp.Or(chatter, dialect, typo, order)
	}
	r.offerRearranged(dropStrangeWords(text))
	rd, _ := read(text)
	r.offerNames(rd)
	return strangeWord(rd.phrase)
}

// offerRearranged offers text whose words are all right, if need be in another order.
func (r *Refusal) offerRearranged(text string) (fault, bool) {
	if r.offer(text) {
		return fault{}, true
	}
	for _, rearrange := range []repair{hoistLeadingWords, nameAfterMaterial, nameForSuffix} {
		if other, f := rearrange(text); other != text && r.offer(other) {
			return f, true
		}
	}
	return fault{}, false
}

// offer adds the text to the suggestions, in its tidiest safe wording, and reports
// whether it is a wish that works.
func (r *Refusal) offer(text string) bool {
	rd, refusal := read(strings.ToLower(text))
	if refusal != nil || rd.types == nil {
		return false
	}
	wording := rd.Wording()
	switch tidy, refusal := read(strings.ToLower(wording)); {
	case refusal != nil:
		wording = text
	case tidy.mishap != "":
		wording = tidy.safeWording()
	}
	if len(r.Suggestions) < maxSuggestions && !slices.Contains(r.Suggestions, wording) {
		r.Suggestions = append(r.Suggestions, wording)
	}
	return true
}

// offerInPlace offers the wish with another name for its item.
func (r *Refusal) offerInPlace(rd *reading, name string) {
	other := Request{Terms: rd.Terms, proofWord: rd.proofWord}
	_ = r.offer(other.wordedAround(other.withMaterial(name))) || r.offer(other.wordedAround(name))
}

// offerArtifacts offers the artifacts that are made from an unwishable type.
func (r *Refusal) offerArtifacts(rd *reading) {
	for a := range item.Artifacts() {
		if slices.Contains(rd.types, item.TypeNamed(a.Type)) {
			r.offerInPlace(rd, a.Name)
		}
	}
}

func (r *Refusal) offerNames(rd *reading) {
	for _, name := range nearestNames(rd.phrase) {
		if len(r.Suggestions) == maxSuggestions {
			return
		}
		r.offerInPlace(rd, name)
	}
}
