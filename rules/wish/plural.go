package wish

import (
	"slices"
	"strings"
)

// joints end the head of a name: the plural is in "potions" of "potions of healing".
var joints = []string{"of", "versus", "against", "from", "in", "to", "on", "with", "de"}

// alreadySingular are endings that only look plural. Each ends in "s".
var alreadySingular = []string{
	"boots", "shoes", "slippers", "sandals", "gloves", "gauntlets", "bracers", "scales", "lenses",
	"goggles", "glasses", "eyes", "wings", "earrings", "aklys", "paralysis", "detect monsters",
	"shape changers", "ss", "us",
}

// pluralEndings are tried in order.
var pluralEndings = []struct{ many, one string }{
	{"knives", "knife"}, {"staves", "staff"}, {"teeth", "tooth"}, {"candelabra", "candelabrum"},
	{"cookies", "cookie"}, {"pies", "pie"},
	{"ies", "y"}, {"aves", "af"}, {"oxes", "ox"}, {"ches", "ch"}, {"sses", "ss"}, {"uses", "us"}, {"s", ""},
}

// singular makes the head of a phrase singular, if it is plural.
func singular(phrase string) string {
	head := phrase[:headLength(phrase)]
	if strings.HasSuffix(head, "s") && endsWithAny(head, alreadySingular) {
		return phrase
	}
	for _, ending := range pluralEndings {
		if stem, ok := strings.CutSuffix(head, ending.many); ok {
			return stem + ending.one + phrase[len(head):]
		}
	}
	return phrase
}

// otherSingulars returns what a plural that GnollHack misreads may be the plural of.
func otherSingulars(phrase string) []string {
	end := headLength(phrase)
	head, tail := phrase[:end], phrase[end:]
	if !strings.HasSuffix(head, "es") {
		return nil
	}
	return []string{head[:end-1] + tail, head[:end-2] + tail}
}

// plural is for nouns that the catalogue does not hold.
func plural(phrase string) string {
	end := headLength(phrase)
	head, tail := phrase[:end], phrase[end:]
	if stem, ok := strings.CutSuffix(head, "staff"); ok {
		return stem + "staves" + tail
	}
	if strings.HasSuffix(head, "ch") {
		return head + "es" + tail
	}
	return head + "s" + tail
}

func headLength(phrase string) int {
	start := 0
	for word := range strings.SplitSeq(phrase, " ") {
		if start > 0 && slices.Contains(joints, word) {
			return start - 1
		}
		start += len(word) + 1
	}
	return len(phrase)
}

func endsWithAny(text string, endings []string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(text, ending) })
}

func startsWithAny(text string, starts []string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(text, start) })
}
