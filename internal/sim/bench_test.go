package sim

import (
	"runtime"
	"strconv"
	"testing"

	"github.com/longodds/longodds/internal/bot"
	"github.com/longodds/longodds/internal/game"
	"github.com/longodds/longodds/internal/view"
)

// BenchmarkCommands plays whole games, the bot's thinking included. Its -cpu flag is the
// number of cores and of workers. A sim's first games also fill the engine's memos, so
// give it a few hundred: -benchtime 200x.
func BenchmarkCommands(b *testing.B) {
	r := Run(b.Context(), Options{Games: b.N, Seed: "bench"})
	b.ReportMetric(float64(r.Commands)/b.Elapsed().Seconds(), "commands/s")
}

// BenchmarkMemory reports the memory held from the system, and the part of it that is
// live, after so many games. Compare -benchtime 100x with 1000x.
func BenchmarkMemory(b *testing.B) {
	Run(b.Context(), Options{Games: b.N, Seed: "bench"})
	runtime.GC()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	b.ReportMetric(float64(m.Sys)/1e6, "MB-held")
	b.ReportMetric(float64(m.HeapAlloc)/1e6, "MB-live")
}

// BenchmarkForecast forecasts the first fixed fight with known monsters that the bot meets on
// each floor. One op is 1,000 fights.
func BenchmarkForecast(b *testing.B) {
	for floor := 1; floor <= floors; floor++ {
		b.Run("floor-"+strconv.Itoa(floor), func(b *testing.B) {
			g := fightOn(b, floor)
			for b.Loop() {
				g.Forecast()()
			}
		})
	}
}

func fightOn(b *testing.B, floor int) *game.Game {
	for n := 1; ; n++ {
		g, err := game.New(game.Options{Seed: SeedOf("bench", n)})
		var player bot.Bot
		for v := g.Glance(); err == nil && !v.Won && v.Campaign.Wipes == 0; v = g.Glance() {
			if v.Scene == view.SceneCombat && v.Fight.Kind == "fixed" && v.Maze.Floor == floor && !g.Forecast()().Unknown {
				return g
			}
			move := player.Choose(&v, g.Odds)
			_, err = g.Do(game.Command{Do: move.Do, Text: move.Text})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
