package combat

import (
	"fmt"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/wager"
	"github.com/longodds/longodds/internal/view"
	"github.com/longodds/longodds/rules/wizardry"
)

var running = &wager.Kind[wizardry.Flight, bool]{
	Name: "run", Ledger: "Running away", Rule: wizardry.Runs, Read: wager.Wanted[wizardry.Flight],
	Terms: func(f wizardry.Flight) wager.Terms {
		t := wager.Terms{Label: "The party gets away", Aim: "to get away", Brief: "get away"}
		switch {
		case f.Unopposed:
			t.Modifiers = []string{"she lets anyone go"}
		case f.Fight != wizardry.RandomFight:
			t.Modifiers = []string{fmt.Sprintf("nobody runs from a %s fight", f.Fight)}
		case f.Demoralised:
			t.Modifiers = []string{fmt.Sprintf("a party of %d", f.Party), "the monsters are demoralised"}
		default:
			t.Modifiers = []string{fmt.Sprintf("a party of %d", f.Party), "the monsters are not demoralised"}
		}
		return t
	},
}

func (b *Battle) flight() wizardry.Flight {
	return wizardry.Flight{Fight: b.Kind, Party: len(b.Party), Demoralised: b.demoralised(), Unopposed: b.Leader.Unopposing}
}

// Cornered reports whether this is a fight from which nobody runs.
func (b *Battle) Cornered() bool { return b.Kind != wizardry.RandomFight && !b.Leader.Unopposing }

// RunOdds returns the chance of getting away. The monsters' morale is plain to see,
// so the party knows it even of a species that it cannot name.
func (b *Battle) RunOdds() view.Odds { return running.On(b.flight()).Odds() }

// Run reports whether the party gets away. If not, the monsters have the round to themselves.
func (b *Battle) Run(magic Magic) bool {
	b.Orders = nil
	away, roll := running.Roll(b.Src, b.flight())
	if away {
		b.Log.Add(event.Event{Kind: event.Run, Line: "The party gets away.", Roll: roll})
		return true
	}
	b.Log.Add(event.Event{Kind: event.Run, Tone: view.Bad, Line: "The party cannot get away!", Roll: roll})
	b.Play(magic)
	return false
}

// Escape returns the chance of getting away.
func (b *Battle) Escape() chance.Fraction { return running.Good(b.flight()) }
