package odds

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// A Cause is why a question was refused, which decides an exit status or an HTTP status.
type Cause int

// The causes.
const (
	BadParam     Cause = iota // a parameter is missing, unknown, malformed or out of range
	UnknownRule               // no rule has the name
	Unanswerable              // the question is well formed, but past the solver's limit
)

// A Refusal says why a question has no answer.
type Refusal struct {
	Cause       Cause
	Message     string
	Suggestions []string // near misses for a mistyped name, best first
}

// Error returns the message, without the suggestions.
func (r *Refusal) Error() string { return r.Message }

// quote makes the asker's text safe and short enough to repeat.
func quote(text string) string { return fmt.Sprintf("%.40q", text) }

// fold keeps only a name's letters and digits, in lower case, so that "L’kbreth" is
// "lkbreth" and "caster_level" is "caster-level".
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// nearest returns the few names that the text could be a slip for, or a part of.
func nearest(text string, names []string) []string {
	const most, longestText = 4, 60
	typed := fold(text)
	if typed == "" || len(typed) > longestText {
		return nil
	}
	distance := map[string]int{}
	var near []string
	for _, name := range names {
		distance[name] = levenshtein.ComputeDistance(typed, fold(name))
		if distance[name] <= min((len(typed)+1)/3+1, 3, len(typed)/2) || len(typed) > 2 && strings.Contains(fold(name), typed) {
			near = append(near, name)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distance[a], distance[b]) })
	return near[:min(len(near), most)]
}
