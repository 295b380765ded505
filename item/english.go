package item

import "strings"

// WithArticle puts "a" or "an" before a name from the catalogue or an appearance.
func WithArticle(name string) string {
	lower := strings.ToLower(name)
	vowel := lower != "" && strings.IndexByte("aeiou", lower[0]) >= 0
	if vowel && !strings.HasPrefix(lower, "eu") && !strings.HasPrefix(lower, "unicorn") {
		return "an " + name
	}
	return "a " + name
}

// irregularPlurals go by a word's ending. Topaz and main-gauche are left alone
// because a wish cannot read their plurals.
var irregularPlurals = [...]struct{ one, many string }{
	{"knife", "knives"}, {"staff", "staves"}, {"leaf", "leaves"}, {"tooth", "teeth"},
	{"candelabrum", "candelabra"}, {"shuriken", "shuriken"}, {"ya", "ya"}, {"aklys", "aklys"},
	{"topaz", "topaz"}, {"main-gauche", "main-gauche"},
	{"ay", "ays"}, {"ey", "eys"}, {"y", "ies"},
	{"ch", "ches"}, {"sh", "shes"}, {"s", "ses"}, {"x", "xes"},
}

// plural makes the head word of a name plural: "potions of healing".
func plural(name string) string {
	end := len(name)
	for _, joint := range [...]string{" of ", " versus ", " de "} {
		if i := strings.Index(name[:end], joint); i >= 0 {
			end = i
		}
	}
	head, tail := name[:end], name[end:]
	for _, p := range irregularPlurals {
		if stem, ok := strings.CutSuffix(head, p.one); ok {
			return stem + p.many + tail
		}
	}
	return head + "s" + tail
}

// properWords are the words of the catalogue's names that are printed with capitals.
var properWords = func() map[string]string {
	words := map[string]string{}
	for word := range strings.FieldsSeq(`
		Stygian Hyperborean Asgardian Atlantean Elysian Cyclopean Herculean Witch-King's Olympian
		Jotunheimian Cimmerian Melnibonean Last Alliance Hawaiian T-shirt K-ration C-ration ESP
		X-ray Yendor Yendorian Galadhrim Bahamut Demogorgon Diana`) {
		words[strings.ToLower(word)] = word
	}
	return words
}()

func capitalize(name string) string {
	for word := range strings.SplitSeq(name, " ") {
		if proper, ok := properWords[word]; ok {
			name = strings.Replace(name, word, proper, 1)
		}
	}
	return name
}
