package wish_test

import (
	"slices"
	"testing"
	"time"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/rules/wish"
)

// reportMedian times the work on each measured wish, and reports the middle one.
func reportMedian(b *testing.B, work func(measurement)) {
	all := measurements(b)
	spent := make([]time.Duration, len(all))
	for b.Loop() {
		for i, m := range all {
			start := time.Now()
			work(m)
			spent[i] += time.Since(start)
		}
	}
	slices.Sort(spent)
	b.ReportMetric(float64(spent[len(spent)/2])/float64(b.N), "median-ns/wish")
}

func BenchmarkParseAndRoll(b *testing.B) {
	src := chance.New("benchmark", "wishes")
	reportMedian(b, func(m measurement) {
		if request, err := wish.Parse(m.Wish); err == nil {
			request.Grant(src, m.wisher())
		}
	})
}

func solveAll(text string, w wish.Wisher) {
	request, err := wish.Parse(text)
	if err != nil {
		return
	}
	odds := request.Odds(w)
	odds.AsAsked()
	for _, facet := range request.Facets() {
		odds.Values(facet)
	}
}

func BenchmarkOdds(b *testing.B) {
	reportMedian(b, func(m measurement) { solveAll(m.Wish, m.wisher()) })
}

// The worst wishes draw two random affixes on each type of a large family.
func BenchmarkOddsOfTheWorstWishes(b *testing.B) {
	const words = "21 blessed greased poisoned fixed +2 death-magical elite legendary "
	for _, name := range []string{"crystal sword", "mithril shield", "mithril boots", "polearm", "helm named Mitre of Holiness", "bone arrows"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solveAll(words+name+" (0:5)", wish.Wisher{Artifacts: 3})
			}
		})
	}
}
