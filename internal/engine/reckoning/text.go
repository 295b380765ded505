package reckoning

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/longodds/longodds/internal/base/english"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/internal/view"
)

// plainWord matches what any shell takes as it stands. Compiling it would delay every start of the program.
var plainWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_][\pL\pN_.:/-]*$`) })

// command returns the command line that starts the same dungeon.
func command(o world.Options) string {
	seed := o.Seed
	if !plainWord().MatchString(seed) {
		seed = "'" + strings.ReplaceAll(seed, "'", `'\''`) + "'"
	}
	words := []string{"longodds", "--seed", seed}
	add := func(wanted bool, flag ...string) {
		if wanted {
			words = append(words, flag...)
		}
	}
	add(o.Company != "", "--company", o.Company)
	add(o.Short, "--short")
	add(o.Handicap > 0, "--handicap", strconv.Itoa(o.Handicap))
	add(o.Restock, "--restock")
	add(o.Sandbox, "--sandbox")
	return strings.Join(words, " ")
}

// summary is the headline with the campaign's figures.
func summary(r *view.Reckoning) string {
	c, score := r.Record, "Score "+english.Number(r.Record.Score)
	switch {
	case c.Sandbox:
		score = "A sandbox, so unscored"
	case c.Handicap > 0:
		score += " at handicap " + strconv.Itoa(c.Handicap)
	}
	return fmt.Sprintf("%s. %s: %s %s, %s slain, %s.",
		r.Headline, score, english.Number(c.Turns), english.Plural(c.Turns, "turn"), english.Number(c.Kills), english.Count(c.Deaths, "death"))
}

func upsetLine(u view.Upset) string { return strings.TrimSuffix(u.Text, ".") + " (" + u.Chance + ")." }

// share returns the few lines that a player sends to a friend.
func share(r *view.Reckoning) string {
	lines := []string{"Long Odds: " + summary(r)}
	if len(r.LongOdds) > 0 {
		lines = append(lines, "Longest odds: "+upsetLine(r.LongOdds[0]))
	}
	if len(r.BadBeats) > 0 {
		lines = append(lines, "Worst beat: "+upsetLine(r.BadBeats[0]))
	}
	return strings.Join(append(lines, r.Verdict, "Play the same dungeon: "+r.Command), "\n")
}

// tell returns the whole reckoning as paragraphs, for a client that does not draw it.
func tell(r *view.Reckoning) string {
	lines := []string{summary(r)}
	for _, f := range r.Fates {
		lines = append(lines, fmt.Sprintf("%s, level %d %s, %s.", f.Name, f.Level, f.Class, f.Text))
	}
	for _, u := range r.LongOdds {
		lines = append(lines, "Long odds: "+upsetLine(u))
	}
	for _, u := range r.BadBeats {
		lines = append(lines, "A bad beat: "+upsetLine(u))
	}
	for _, row := range r.Chances {
		lines = append(lines, fmt.Sprintf("%s: %d of %d, and %.1f were due.", row.Label, row.Actual, row.Rolls, row.Expected))
	}
	return strings.Join(append(lines, strings.TrimSpace(r.Verdict+" "+r.Note), "Play the same dungeon: "+r.Command), "\n")
}
