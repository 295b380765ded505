package delve_test

import (
	"math/big"
	"reflect"
	"slices"
	"testing"

	"github.com/longodds/longodds/internal/engine/enginetest"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/internal/view"
	"github.com/longodds/longodds/item"
)

// fightIn returns the chance of a fight in so many steps, each of which is quiet 99 times in 100.
func fightIn(steps int64) string {
	quiet := new(big.Rat).SetFrac(new(big.Int).Exp(big.NewInt(99), big.NewInt(steps), nil), new(big.Int).Exp(big.NewInt(100), big.NewInt(steps), nil))
	return quiet.Sub(big.NewRat(1, 1), quiet).String()
}

func lacks(p *enginetest.Play, action, kind string) {
	p.T.Helper()
	p.Expect(!slices.ContainsFunc(p.Odds(action), func(o view.Odds) bool { return o.Kind == kind }), "%s has no %s odds", action, kind)
}

func farFromHome(t *testing.T) *enginetest.Play {
	p := enginetest.Troupe(t, 3).On(1, 5, `
		#############
		#U          #
		#############`)
	p.Maze().Reveal(p.At.Point, maze.Size, false)
	return p.Changed()
}

func TestTheOddsOfAWalkLeaveWhatLiesOnTheWay(t *testing.T) {
	p := farFromHome(t)
	heap := &world.Heap{At: maze.Point{X: 3}, Things: []*gear.Thing{p.Lore.New(item.TypeNamed("apple").New())}, Fresh: true}
	p.Here().Heaps = []*world.Heap{heap}
	p.Changed().Shows("town", "fight", "yes", fightIn(2)) // it stops to pick that up
	p.Expect(len(p.Here().Heaps) == 1 && len(heap.Things) == 1 && heap.Things[0] != nil && heap.Fresh, "the heap is as it was: %+v", heap)
}

func TestAWalksOddsAreOfTheStepsThatItWillTake(t *testing.T) {
	p := farFromHome(t).Shows("town", "fight", "yes", fightIn(5))
	lacks(p, "town", "death")
	p.Expect(p.Hint("travel", "3,0").Odds[0].Outcomes[0].Exact == fightIn(2), "two steps by the map")

	p.Party[0].Poison, p.Party[0].HP = 1, 5 // the walk stops when 3 are left
	p.Changed().Shows("town", "fight", "yes", fightIn(2))
	p.Party[0].HP = 1
	p.Changed().Shows("town", "death", "yes", "1/1")
	enginetest.PutOn(p.Give(0, enginetest.Plain("amulet of life saving")))
	lacks(p.Changed(), "town", "death")

	p = farFromHome(t)
	p.Alarmed = true
	p.Changed().Shows("town", "fight", "yes", "1/1").Shows("wait", "fight", "yes", fightIn(1))
}

func TestOddsTellOfNoHazardThatThePartyHasNotFound(t *testing.T) {
	p := enginetest.Troupe(t, 3).Before(1, "O")
	p.Party[0].HP = 1
	lacks(p.Changed(), "forward", "death")
	p.Maze().Reveal(p.At.Point, 1, true)
	death, _ := view.ChanceOfStake(p.Changed().Odds("forward"), view.OddsDeath)
	p.Expect(death > 0 && death < 1, "a known pit may kill: %v", death)
}

func TestExploringStopsAtALairsDoorAndThenGoesIn(t *testing.T) {
	p := enginetest.Until(t, func() *enginetest.Play {
		return enginetest.Troupe(t, 3).On(2, 0, `
			###########
			#U    +F .#
			###########`)
	}, func(p *enginetest.Play) bool { return p.Do("explore").Fight == nil })
	lair := p.View().Lair
	p.Expect(lair != nil && p.At.X == 2 && lair.Reward.XP > 0, "to stand at the door")
	for _, id := range []string{"breach", "forward", "explore"} {
		p.Shows(id, "fight", "yes", "1/1")
	}
	p.Shows("breach", "surprise", "you are surprised", "1539/10000")

	p.Do("pass").Expect(p.View().Lair == nil && !p.Offers("explore"), "a lair passed by is left alone")
	p.Do("travel:lair").Expect(p.Fight == nil && reflect.DeepEqual(p.View().Lair, lair), "the same lair again")
	p.Do("explore").Expect(p.Fight != nil && p.Fight.Groups[0].Species.Family == lair.Groups[0].Family && len(p.Fight.Groups) == len(lair.Groups), "those who were heard")
}

func TestTheStreakGrowsOnTheDeepestFloorAndEndsInTown(t *testing.T) {
	p := enginetest.Troupe(t, 13)
	win := func(floor int) view.Reward {
		reward := p.BeforeRoom(floor, "F").View().Lair.Reward
		before := p.Sir(enginetest.Fighter).XP
		p.Do("breach").Rout().Calm()
		p.Expect(p.Sir(enginetest.Fighter).XP-before <= reward.XP, "no more than the door showed")
		return reward
	}
	first, second := win(2), win(2)
	p.Expect(p.Streak == 2 && second.MostGold == first.MostGold*115/100, "15%% more for a step: %+v, %+v", first, second)
	p.Expect(!win(1).Step && p.Streak == 2, "no step on an easier floor")
	p.InCorridor(1).Do("town").Expect(p.View().Campaign.Streak == 0 && p.Told("The streak ends"), "the town ends it")
}
