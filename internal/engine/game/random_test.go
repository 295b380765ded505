package game_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"math/big"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/content"
	"github.com/longodds/longodds/internal/engine/enginetest"
	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/game"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/save"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/internal/view"
)

var seeds = flag.Int("seeds", 12, "how many campaigns the random player plays")

var typed = map[view.Input][]string{
	view.InputName: {"Ægir", "李明", "Brand", "", "a\x1b[2Jb", "{n}"},
	view.InputWish: {
		"blessed +2 elite long sword", "bag of tricks", "Excalibur", "20 death-magical bone arrows", "wand of cancellation",
		"the Orb of Fate", "500 gold pieces", "nothing", "cursed bag of holding", "3 scrolls of charging", "legendary plate mail", "xyzzy",
	},
}

// randomCommand picks any legal action, but seldom one that only turns or goes back.
func randomCommand(src *chance.Source, v *view.View) game.Command {
	weights := make([]int, len(v.Actions))
	for i, a := range v.Actions {
		verb, _, _ := strings.Cut(a.ID, ":")
		weights[i] = cmp.Or(map[string]int{"explore": 40, "enter": 60, "attack": 20, "breach": 20, "left": 1, "right": 1, "around": 1, "back": len(v.Actions), "remove": 1, "retire": 1}[verb], 4)
	}
	a := v.Actions[src.Pick(weights...)]
	cmd := game.Command{Do: a.ID}
	if a.Input == view.InputCell {
		cmd.Text = fmt.Sprintf("%d,%d", src.IntN(view.Size), src.IntN(view.Size))
	} else if a.Text {
		cmd.Text = chance.OneOf(src, typed[a.Input])
	}
	return cmd
}

func checkView(t *testing.T, v *view.View) {
	t.Helper()
	if len(v.Actions) == 0 {
		t.Fatalf("a dead end in %s %q", v.Scene, v.Menu)
	}
	ids := map[string]bool{}
	for _, a := range v.Actions {
		if ids[a.ID] || a.Label == "" || a.Key != "" && ids["key "+a.Key] {
			t.Fatalf("the action %q is offered twice, shares its key or has no label", a.ID)
		}
		ids[a.ID], ids["key "+a.Key] = true, true
		for _, odds := range a.Odds {
			total := new(big.Rat)
			for _, o := range odds.Outcomes {
				p, _ := new(big.Rat).SetString(o.Exact)
				total.Add(total, p)
			}
			if !odds.Unknown && total.Cmp(big.NewRat(1, 1)) != 0 || odds.Summary == "" {
				t.Fatalf("the odds of %q sum to %s: %+v", a.ID, total, odds)
			}
		}
	}
}

// playAtRandom plays a campaign, and calls each before every command.
func playAtRandom(t *testing.T, o world.Options, commands int, each func(g *game.Game, cmd game.Command)) {
	g, err := game.New(content.Standard(), o)
	if err != nil {
		t.Fatal(err)
	}
	src, cmd := chance.New(o.Seed, "player"), game.Command{}
	defer func() {
		if p := recover(); p != nil {
			t.Fatalf("seed %s, command %d (%+v): %v\n%s", o.Seed, g.Seq(), cmd, p, debug.Stack())
		}
	}()
	for range commands {
		v := g.View()
		checkView(t, &v)
		cmd = randomCommand(src, &v)
		each(g, cmd)
	}
}

func TestARandomPlayerMeetsNoPanicOrDeadEnd(t *testing.T) {
	for seed := range *seeds {
		o := world.Options{Seed: fmt.Sprint("random ", seed), Sandbox: seed%2 == 1, Restock: seed%3 == 2}
		playAtRandom(t, o, 1000, func(g *game.Game, cmd game.Command) {
			result, err := g.Do(cmd)
			if err != nil && cmd.Text == "" && cmd.Do != "create" && cmd.Do != "find" {
				t.Fatalf("seed %s: %s was offered and then refused: %v", o.Seed, cmd.Do, err)
			}
			result.Events()
			if g.Seq()%10 == 0 {
				if err := save.Check(g.World()); err != nil {
					t.Fatalf("seed %s, after command %d (%s): %v", o.Seed, g.Seq(), cmd.Do, err)
				}
			}
		})
	}
}

func TestSavingAndResumingAtAnyCommandChangesNothing(t *testing.T) {
	for seed := range max(*seeds/6, 2) {
		playAtRandom(t, world.Options{Seed: fmt.Sprint("resume ", seed), Sandbox: seed%2 == 1}, 250, func(g *game.Game, cmd game.Command) {
			before := enginetest.SnapshotOf(t, g)
			resumed, err := game.Load(content.Standard(), before)
			if err != nil {
				t.Fatalf("seed %d, command %d: %v", seed, g.Seq(), err)
			}
			reply := func(g *game.Game) []byte {
				result, err := g.Do(cmd)
				if err != nil && !bytes.Equal(before, enginetest.SnapshotOf(t, g)) {
					t.Fatalf("%+v was refused, but changed the game", cmd)
				}
				data, _ := json.Marshal(view.Reply{Events: result.Events(), View: g.View()})
				return append(data, enginetest.SnapshotOf(t, g)...)
			}
			if !bytes.Equal(reply(g), reply(resumed)) {
				t.Fatalf("seed %d: command %d (%s) went another way after resuming", seed, g.Seq(), cmd.Do)
			}
		})
	}
}

// A copy of a game has none of its caches.
func TestNothingThatIsKeptBetweenCommandsGoesStale(t *testing.T) {
	var roster, fallen int
	for seed := range max(*seeds/3, 2) {
		playAtRandom(t, world.Options{Seed: fmt.Sprint("stale ", seed), Sandbox: seed%2 == 1}, 400, func(g *game.Game, cmd game.Command) {
			_, _ = g.Do(cmd)
			fresh := g.Copy()
			if !bytes.Equal(enginetest.SnapshotOf(t, g), enginetest.SnapshotOf(t, fresh)) {
				t.Fatalf("seed %d: the snapshot is stale after command %d (%s)", seed, g.Seq(), cmd.Do)
			}
			if got, want := g.View(), fresh.View(); !reflect.DeepEqual(got.Party, want.Party) || !reflect.DeepEqual(got.Roster, want.Roster) {
				t.Fatalf("seed %d: a pack is stale after command %d (%s)", seed, g.Seq(), cmd.Do)
			}
			roster, fallen = max(roster, len(g.World().Roster)), max(fallen, len(g.World().Fallen))
		})
	}
	if roster == 0 || fallen == 0 {
		t.Errorf("at most %d were on the roster, and %d lay below", roster, fallen)
	}
}

func TestLookingChangesNothing(t *testing.T) {
	playAtRandom(t, world.Options{Seed: "looking", Sandbox: true}, 300, func(g *game.Game, cmd game.Command) {
		before := enginetest.SnapshotOf(t, g)
		g.View()
		g.Journal()
		g.Hint(cmd.Do, cmd.Text)
		if forecast := g.Forecast(); forecast != nil && g.Seq()%8 == 0 {
			forecast()
		}
		if !bytes.Equal(before, enginetest.SnapshotOf(t, g)) {
			t.Fatalf("looking at command %d changed the game", g.Seq())
		}
		_, _ = g.Do(cmd)
	})
}

// Whatever the player does, the number of items falls only in a command that tells of
// something being used, eaten, sold, destroyed or lost.
func TestItemsAreConservedExceptWhereARuleDestroysThem(t *testing.T) {
	destroying := []event.Kind{event.Use, event.Sell, event.Explode, event.Bag, event.Wipe, event.Round, event.Cure} // a saved life costs its amulet
	count := func(g *game.Game) (n int) {
		for thing := range gear.Walk(g.World().Things()...) {
			n += thing.Item().Quantity
		}
		return n
	}
	for seed := range max(*seeds/3, 2) {
		playAtRandom(t, world.Options{Seed: fmt.Sprint("items ", seed), Sandbox: true}, 1000, func(g *game.Game, cmd game.Command) {
			w := g.World()
			before, confirming, chest, floors := count(g), w.TopMenu().Menu == view.MenuConfirm, w.Chest != nil, slices.Clone(w.Floors)
			fight := w.Fight != nil
			result, _ := g.Do(cmd)
			explained := confirming || !slices.Equal(floors, w.Floors) || chest && w.Chest == nil && (cmd.Do == "leave" || w.Fight != nil) || fight && w.Fight == nil ||
				slices.ContainsFunc(result.Log, func(e event.Event) bool {
					return slices.Contains(destroying, e.Kind) || strings.HasPrefix(e.Line, "The party eats")
				})
			if after := count(g); after < before && !explained {
				t.Fatalf("seed %d, command %d (%s): %d items became %d: %+v", seed, g.Seq(), cmd.Do, before, after, result.Events())
			}
		})
	}
}

func TestAMembersKitIsAlwaysThatOfThePack(t *testing.T) {
	changes := 0
	for seed := range max(*seeds/3, 2) {
		kits := map[int]gear.Kit{}
		playAtRandom(t, world.Options{Seed: fmt.Sprint("kit ", seed), Sandbox: seed%2 == 1}, 400, func(g *game.Game, cmd game.Command) {
			_, _ = g.Do(cmd)
			for _, c := range g.World().Everyone() {
				hp, copied := c.HP, c.Pack.Clone() // a clone remembers no sums
				afresh := copied.Kit(c.Wearer())
				if *c.Kit() != afresh || hp > c.MaxHP() {
					t.Fatalf("seed %d, command %d (%s): %s has %d HP and %+v, not %+v", seed, g.Seq(), cmd.Do, c.Name, hp, *c.Kit(), afresh)
				}
				if was, met := kits[c.ID]; met && was != afresh {
					changes++
				}
				kits[c.ID] = afresh
			}
		})
	}
	if changes < 10 {
		t.Errorf("a kit changed only %d times", changes)
	}
}
