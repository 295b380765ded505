package content

import (
	"fmt"
	"slices"

	"github.com/longodds/longodds/chance"
)

// A Power is what casting a spell or using an item does. Spells and items share
// one vocabulary of effects, so the engine carries out each effect in one place.
type Power struct {
	When    When     `toml:"when"`
	Target  Target   `toml:"target"`
	Effects []Effect `toml:"effects"`
}

// When says where a power can be used.
type When string

// The occasions.
const (
	Anytime  When = "any"
	InCombat When = "combat"
	InCamp   When = "camp" // in the maze or the town, outside a fight
	InMaze   When = "maze" // below, outside a fight
	Below    When = "below"
	AtChest  When = "chest"
)

// InTown is a moment that no power is limited to.
const InTown When = "town"

// Allows reports whether a power for this occasion can be used at a moment: InTown,
// InMaze, InCombat or AtChest.
func (w When) Allows(now When) bool {
	switch w {
	case Anytime:
		return now != AtChest
	case InCamp:
		return now == InTown || now == InMaze
	case Below:
		return now == InMaze || now == InCombat
	}
	return w == now
}

// A Target says whom or what a power is aimed at.
type Target string

// The targets. Effects that need no target may join a power with any.
const (
	Self        Target = "self"
	Ally        Target = "ally"
	Party       Target = "party"
	OneMonster  Target = "monster"
	OneGroup    Target = "group"
	AllMonsters Target = "monsters"
	OneItem     Target = "item"
	OneCell     Target = "cell"
)

// Aimed reports whether a power with this target must be pointed at a group.
func (t Target) Aimed() bool { return t == OneMonster || t == OneGroup }

// An Effect is one verb with its figures.
type Effect struct {
	Do      Verb        `toml:"do"`
	Dice    chance.Dice `toml:"dice"`
	Amount  int         `toml:"amount"`
	Element Element     `toml:"element"`
	// Only limits an effect on monsters to one class, such as "undead".
	Only string `toml:"only"`
	// Of names the attribute, trait or spell that the verb needs.
	Of string `toml:"of"`

	Spoken bool `toml:"-"` // it is a spell's, and not an item's
}

// An Element is a kind of harm that can be resisted.
type Element string

// The elements.
const (
	Physical Element = "physical"
	Fire     Element = "fire"
	Cold     Element = "cold"
	Shock    Element = "shock"
	Venom    Element = "poison"
)

// A Verb is a kind of effect.
type Verb string

// Verbs that work on monsters.
const (
	Damage    Verb = "damage"    // Dice, of Element; spell resistance applies
	Sleep     Verb = "sleep"     // as Katino
	Hold      Verb = "hold"      // as Manifo
	Silence   Verb = "silence"   // as Montino
	Slay      Verb = "slay"      // as Badi
	Smother   Verb = "smother"   // as Makanito
	Suffocate Verb = "suffocate" // as Lakanito
	Wither    Verb = "wither"    // as Mabadi
	Expose    Verb = "expose"    // AC worse by Amount
	Scare     Verb = "scare"     // frightened monsters flee; resisted as the bag's "Boo!"
	Banish    Verb = "banish"    // gone, for no experience; resisted as Katino
	Unravel   Verb = "unravel"   // no more spells, calls or spell resistance
	Probe     Verb = "probe"     // the species is identified
)

// Verbs that work on characters.
const (
	Heal        Verb = "heal"        // Dice
	Restore     Verb = "restore"     // as Madi
	CurePoison  Verb = "cure-poison" // as Latumofis
	Rouse       Verb = "rouse"       // as Dialko; ends timed paralysis too
	CureStone   Verb = "cure-stone"  // ends being stoned
	ClearMind   Verb = "clear-mind"  // ends hallucination
	Shield      Verb = "shield"      // AC better by Amount for the fight
	Raise       Verb = "raise"       // as Di
	Resurrect   Verb = "resurrect"   // as Kadorto
	Gain        Verb = "gain"        // attribute Of rises by Dice, for good, to 18 at most
	Lose        Verb = "lose"        // attribute Of falls by Dice, to 3 at least
	GainLevel   Verb = "gain-level"  // experience enough for the next level
	Recover     Verb = "recover"     // a drained level and a lowered attribute come back
	Refresh     Verb = "refresh"     // Amount casts come back at every spell level
	Learn       Verb = "learn"       // spell Of, for someone who has casts of its level
	Harm        Verb = "harm"        // Dice of damage, of Element
	Poison      Verb = "poison"      // the poison level rises by Amount
	Paralyse    Verb = "paralyse"    // for Dice turns
	Hallucinate Verb = "hallucinate" // for Dice turns
	Grant       Verb = "grant"       // trait Of, for Dice turns
)

// Verbs that work on the party's lot or its surroundings.
const (
	Light        Verb = "light"         // as Milwa, or for Dice steps if given
	LastingLight Verb = "lasting-light" // as Lomilwa
	Insight      Verb = "insight"       // as Latumapic
	Ward         Verb = "ward"          // as Maporfic
	Survey       Verb = "survey"        // maps the cells within Amount, secret doors and hazards too
	Detect       Verb = "detect"        // marks this floor's waiting fights and items
	Seek         Verb = "seek"          // as Kandi
	Escape       Verb = "escape"        // as Loktofeit
	Teleport     Verb = "teleport"      // as Malor
	Blink        Verb = "blink"         // to a random cell of this floor, ending any fight
	Homeward     Verb = "homeward"      // to town, safely
	Summon       Verb = "summon"        // monsters of this floor appear
	Stink        Verb = "stink"         // a stinking cloud on the party's cell
	Favour       Verb = "favour"        // Fortune moves by Amount
	Haman        Verb = "haman"
	Mahaman      Verb = "mahaman"
	Divine       Verb = "divine" // as Calfo
	Unlock       Verb = "unlock" // a chest's trap is disarmed
	Wish         Verb = "wish"
	Djinni       Verb = "djinni" // a magic lamp is rubbed
	Tricks       Verb = "tricks" // a bag of tricks is applied
)

// Verbs that work on an item.
const (
	Identify Verb = "identify"
	Enchant  Verb = "enchant" // Of is "weapon" or "armor"
	Uncurse  Verb = "uncurse"
	Anoint   Verb = "anoint" // the item moves toward the beatitude of the water used
	Curse    Verb = "curse"
	Charge   Verb = "charge"
	Cancel   Verb = "cancel"
	Grease   Verb = "grease"
	Proof    Verb = "proof" // mends erosion and stops more
	Envenom  Verb = "envenom"
)

// A Reach is what a verb works on.
type Reach int

// The reaches.
const (
	OnMonsters Reach = iota + 1
	OnCharacters
	OnWorld
	OnItem
)

var verbs = map[Reach][]Verb{
	OnMonsters: {Damage, Sleep, Hold, Silence, Slay, Smother, Suffocate, Wither, Expose, Scare, Banish, Unravel, Probe},
	OnCharacters: {Heal, Restore, CurePoison, Rouse, CureStone, ClearMind, Shield, Raise, Resurrect, Gain, Lose,
		GainLevel, Recover, Refresh, Learn, Harm, Poison, Paralyse, Hallucinate, Grant},
	OnWorld: {Light, LastingLight, Insight, Ward, Survey, Detect, Seek, Escape, Teleport, Blink, Homeward, Summon,
		Stink, Favour, Haman, Mahaman, Divine, Unlock, Wish, Djinni, Tricks},
	OnItem: {Identify, Enchant, Uncurse, Anoint, Curse, Charge, Cancel, Grease, Proof, Envenom},
}

// Reach returns what the verb works on, or 0 for a word that is no verb.
func (v Verb) Reach() Reach {
	for reach := OnMonsters; reach <= OnItem; reach++ {
		if slices.Contains(verbs[reach], v) {
			return reach
		}
	}
	return 0
}

// Does reports whether any of the power's effects is the verb.
func (p *Power) Does(v Verb) bool {
	return slices.ContainsFunc(p.Effects, func(e Effect) bool { return e.Do == v })
}

var targets = map[Reach][]Target{
	OnMonsters:   {OneMonster, OneGroup, AllMonsters},
	OnCharacters: {Self, Ally, Party},
	OnWorld:      {Self, Ally, Party, OneMonster, OneGroup, AllMonsters, OneItem, OneCell},
	OnItem:       {OneItem},
}

// Check reports a power that the engine could not carry out.
func (p *Power) Check() error {
	if !slices.Contains([]When{Anytime, InCombat, InCamp, InMaze, Below, AtChest}, p.When) {
		return fmt.Errorf("unknown occasion %q", p.When)
	}
	if len(p.Effects) == 0 {
		return fmt.Errorf("a power for %q has no effect", p.When)
	}
	for _, e := range p.Effects {
		reach := e.Do.Reach()
		switch {
		case !slices.Contains(targets[reach], p.Target):
			return fmt.Errorf("the verb %q cannot be aimed at %q", e.Do, p.Target)
		case (reach == OnMonsters || e.Do == Shield) && p.When != InCombat:
			return fmt.Errorf("the verb %q works only in combat", e.Do)
		case reach == OnItem && p.When != InCamp:
			return fmt.Errorf("the verb %q works only in camp", e.Do)
		}
	}
	return nil
}
