package bot

import (
	"slices"
	"strconv"
	"strings"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/view"
)

// The bot weighs a fight by rules of thumb, in hit points: what a monster is likely to
// cost the party in a round. They steer its play, and are never shown as odds.

// A foe is what the bot makes of one species.
type foe struct {
	level, ac int
	blows     float64 // mean damage if every attack hits
	touch     float64 // what else a blow may cost
	magic     float64 // a round of its spells
	lands     float64 // the chance that a spell gets past its resistance
	hp        float64 // usual
	undead    bool
	breathes  bool
	sleeps    bool
	keeper    bool
	powers    []string
}

func foeOf(s *view.Species) *foe {
	fears := &tastes().Fears
	f := &foe{
		level: s.Level, ac: s.AC, hp: mean(s.HitDice), powers: s.Powers, undead: s.Class == "undead",
		magic: max(fears.Mage[s.MageLevel], fears.Priest[s.PriestLevel]),
		lands: square(1 - float64(s.Resistance)/100),
	}
	for dice := range strings.SplitSeq(s.Attacks, ",") {
		f.blows += mean(dice)
	}
	for _, p := range s.Powers {
		f.touch += fears.Powers[p]
		f.breathes = f.breathes || strings.HasPrefix(p, "breathes")
	}
	f.sleeps, f.keeper = f.has("can be put to sleep"), f.has("resists death magic")
	return f
}

// stranger is the guess at a species that nobody has identified.
func stranger(floor int, family view.Family) *foe {
	f := &foe{level: floor + 1, ac: 6 - floor, blows: float64(4 + 2*floor), hp: float64(3 + 5*floor), lands: 0.9, sleeps: true}
	switch family {
	case "mage":
		f.magic = tastes().Fears.Mage[floor]
	case "ghost", "corpse":
		f.undead, f.sleeps, f.touch = true, false, f.blows
	}
	return f
}

func (f *foe) has(power string) bool { return slices.Contains(f.powers, power) }

// melee returns what one round of its blows is likely to cost a member with an armour class.
func (f *foe) melee(ac int) float64 {
	return (f.blows + f.touch) * twentieths(ac+f.level)
}

func twentieths(n int) float64 { return float64(min(max(n, 1), 19)) / 20 }

func square(x float64) float64 { return x * x }

// mean returns the average of dice as the view writes them.
func mean(text string) float64 {
	var d chance.Dice
	if d.UnmarshalText([]byte(strings.TrimSpace(text))) != nil {
		return 0
	}
	return float64(d.Min()+d.Max()) / 2
}

// An arm is a member's attack.
type arm struct {
	swings int
	damage float64 // of each hit
}

// armOf reads "2 × 1d8+3".
func (r *round) armOf(attack string) arm {
	a, read := r.arms[attack]
	if !read {
		swings, dice, _ := strings.Cut(attack, " × ")
		a.swings, _ = strconv.Atoi(swings)
		a.damage = mean(dice)
		r.arms[attack] = a
	}
	return a
}
