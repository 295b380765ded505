// Package wager ties a rule to its odds. The game rolls a wager and shows a
// wager's odds through the same function and the same facts, so what is shown
// cannot drift from what is rolled.
package wager

import (
	"fmt"
	"strconv"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/base/memo"
	"github.com/longodds/longodds/internal/view"
)

// How many solutions each kind keeps. Whole distributions are large and are wanted
// again within a few keys; the ledger's single numbers are small and wanted always.
const (
	oddsKept = 128
	luckKept = 16_384
)

// A Kind is one rule as the player meets it. F is the facts that the party knows,
// and O is the rule's result. F is printed for the Ref, so a pointer in it needs a String method.
type Kind[F, O comparable] struct {
	Name string
	// Ledger is the kind's line in the luck ledger. It is empty for a kind whose
	// outcomes are neither good nor bad.
	Ledger string
	Rule   func(*chance.Source, F) O
	Read   func(F, O) Result
	Terms  func(F) Terms
	// Gist, if set, drops the facts that cannot decide whether a result is good, so
	// that the ledger solves one small wager where the screen shows many large ones.
	Gist func(F) F

	// Kept, if set, is how many solutions to remember, for a kind whose are small and often wanted.
	Kept int

	odds  memo.Table[F, *solved]
	luck  memo.Table[F, int]
	draws memo.Table[F, chance.Dist[O]]
}

// A Result is an outcome as the player reads it: a word, or else a number.
// Results are listed by N, then by word.
type Result struct {
	Word string
	N    int
	Good bool
	// Void marks a path that the party knows did not happen, such as a trap that
	// would not have given the clues seen. The odds are over the other paths.
	Void bool
}

func (r Result) String() string {
	if r.Word != "" {
		return r.Word
	}
	return strconv.Itoa(r.N)
}

// Terms put a wager into words.
type Terms struct {
	Label string
	// Aim follows the chance of a good result: "to hit".
	Aim string
	// Span follows the range of the numeric results: "damage".
	Span string
	// Risk, if set, puts the chance of a bad result first instead: "to be bitten".
	Risk string
	// Mean follows the average of the numeric results: "of 5 sleep".
	Mean string
	// Brief stands in for the aim or the risk where there is little room: "fight".
	Brief string
	// Also names one worded result whose chance is worth adding, such as "kill".
	Also string
	// ByResult has the log give the chance of the very result that came, and not the headline.
	ByResult bool
	// Aside ends the summary.
	Aside     string
	Modifiers []string
	Given     string
}

// Wanted reads a yes-or-no rule whose yes is good for the party.
func Wanted[F any](_ F, yes bool) Result { return answer(yes, yes) }

// Feared reads a yes-or-no rule whose yes is bad for the party.
func Feared[F any](_ F, yes bool) Result { return answer(yes, !yes) }

func answer(yes, good bool) Result {
	if yes {
		return Result{Word: "yes", Good: good}
	}
	return Result{Word: "no", N: 1, Good: good}
}

// Amount reads a number of which any is good.
func Amount[F any](_ F, n int) Result { return Result{N: n, Good: n > 0} }

// Toll reads a number of which any is bad.
func Toll[F any](_ F, n int) Result { return Result{N: n, Good: n == 0} }

// A Wager is a kind with its facts.
type Wager interface {
	Odds() view.Odds
	solve() *solved
	due() (ledger string, millionths int)
	name() string
}

// On returns the wager that the facts make.
func (k *Kind[F, O]) On(facts F) Wager { return &stake[F, O]{k, facts} }

// Good returns the chance that the rule goes the party's way.
func (k *Kind[F, O]) Good(facts F) chance.Fraction { return (&stake[F, O]{k, facts}).solve().good }

// Roll rolls the rule.
func (k *Kind[F, O]) Roll(src *chance.Source, facts F) (O, Roll) {
	outcome := k.Rule(src, facts)
	return outcome, k.Came(facts, outcome)
}

// Draw is the rule as one branch point, over the paths that are not void. It is for a
// rule that is being solved, in which the kind's own rolls would be too many.
func (k *Kind[F, O]) Draw(src *chance.Source, facts F) O {
	return chance.Draw(src, k.draws.Get(facts, max(k.Kept, oddsKept), func() chance.Dist[O] {
		dist, _ := chance.Solve(func(src *chance.Source) O { return k.Rule(src, facts) })
		return dist.Given(func(outcome O) bool { return !k.Read(facts, outcome).Void })
	}))
}

// Came records an outcome that was rolled elsewhere, with the true values of what
// the kind's rule can only draw from their priors.
func (k *Kind[F, O]) Came(facts F, outcome O) Roll {
	return Roll{k.On(facts), k.Read(facts, outcome)}
}

// Unknown returns odds that the party cannot know.
func (k *Kind[F, O]) Unknown(label string) view.Odds {
	return view.Odds{Kind: k.Name, Label: label, Summary: "?", Unknown: true}
}

// Once solves a rule whose facts cannot be a key, and keeps nothing.
func Once(kind string, terms Terms, rule func(*chance.Source) Result) view.Odds {
	k := Kind[struct{}, Result]{
		Name:  kind,
		Rule:  func(src *chance.Source, _ struct{}) Result { return rule(src) },
		Read:  func(_ struct{}, r Result) Result { return r },
		Terms: func(struct{}) Terms { return terms },
	}
	odds := k.On(struct{}{}).Odds()
	odds.Ref = ""
	return odds
}

type stake[F, O comparable] struct {
	kind  *Kind[F, O]
	facts F
}

func (s *stake[F, O]) name() string { return s.kind.Name }

func (s *stake[F, O]) Odds() view.Odds { return s.solve().Odds }

// results solves the rule.
func (k *Kind[F, O]) results(facts F) (chance.Dist[Result], bool) {
	dist, err := chance.Solve(func(src *chance.Source) Result { return k.Read(facts, k.Rule(src, facts)) })
	dist = dist.Given(func(r Result) bool { return !r.Void })
	return dist, err == nil && dist.Len() > 0
}

func (s *stake[F, O]) solve() *solved {
	return s.kind.odds.Get(s.facts, max(s.kind.Kept, oddsKept), func() *solved {
		terms := s.kind.Terms(s.facts)
		dist, ok := s.kind.results(s.facts)
		if !ok {
			return &solved{Odds: s.kind.Unknown(terms.Label)}
		}
		solution := present(s.kind.Name, fmt.Sprint(s.facts), terms, dist)
		if s.kind.Ledger != "" {
			solution.counted = new(view.ChanceOf(solution.good))
		}
		return solution
	})
}

func (s *stake[F, O]) due() (string, int) {
	if s.kind.Ledger == "" {
		return "", 0
	}
	facts := s.facts
	if s.kind.Gist != nil {
		facts = s.kind.Gist(facts)
	}
	return s.kind.Ledger, s.kind.luck.Get(facts, luckKept, func() int {
		dist, _ := s.kind.results(facts)
		return millionths(dist.Where(func(r Result) bool { return r.Good }))
	})
}

// A Roll is a wager with the way that it went. The zero Roll is no roll.
type Roll struct {
	Wager  Wager
	Result Result
}

// Kind returns the name of the roll's kind, without solving it. There must have been a roll.
func (r Roll) Kind() string { return r.Wager.name() }

// View returns the roll for the log, or nil if there was none.
func (r Roll) View() *view.Roll {
	if r.Wager == nil {
		return nil
	}
	s := r.Wager.solve()
	if s.Unknown {
		return nil
	}
	roll := &view.Roll{Kind: s.Kind, Ref: s.Ref, Outcome: r.Result.String(), Text: s.caption(r.Result)}
	if s.counted != nil {
		roll.Chance, roll.Good = s.counted, r.Result.Good
	}
	return roll
}

// Settled is a wager whose rule has been solved elsewhere, as a wish's is.
type Settled struct {
	Shown  view.Odds
	Good   chance.Fraction
	Ledger string
}

// Odds returns the odds as shown, with a Ref for the roll to match.
func (s Settled) Odds() view.Odds {
	odds := s.Shown
	if !odds.Unknown {
		odds.Ref = ref(odds.Kind, odds.Label+s.Good.String())
	}
	return odds
}

func (s Settled) solve() *solved {
	return &solved{Odds: s.Odds(), headline: s.Shown.Summary, counted: new(view.ChanceOf(s.Good)), good: s.Good}
}

func (s Settled) due() (string, int) { return s.Ledger, millionths(s.Good) }

func (s Settled) name() string { return s.Shown.Kind }

// millionths returns an uncertain chance in the ledger's unit, and 0 for a sure thing.
func millionths(p chance.Fraction) int {
	if p.Impossible() || p.Certain() {
		return 0
	}
	return min(max(p.OutOf(million), 1), million-1)
}
