package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/view"
	"github.com/longodds/longodds/rules/wizardry"
)

// A Species is a kind of monster.
type Species struct {
	ID     string `toml:"id"`
	Name   string `toml:"name"`
	Plural string `toml:"plural"` // the name and an "s" by default
	Proper bool   `toml:"proper"` // there is only one, so its name takes no "a"
	Lore   string `toml:"lore"`

	Family view.Family           `toml:"family"`
	Class  wizardry.MonsterClass `toml:"class"`
	Tags   []string              `toml:"tags"`

	// Common and Rare are the floors on which it leads random and predetermined fights.
	Common []int `toml:"common"`
	Rare   []int `toml:"rare"`

	Group           chance.Dice   `toml:"group"`
	HitDice         chance.Dice   `toml:"hit_dice"`
	AC              int           `toml:"ac"`
	Attacks         []chance.Dice `toml:"attacks"`
	MageLevel       int           `toml:"mage_level"`
	PriestLevel     int           `toml:"priest_level"`
	Breath          Element       `toml:"breath"`
	SpellResistance int           `toml:"spell_resistance"`
	Resists         []Element     `toml:"resists"`
	Abilities       []Ability     `toml:"abilities"`
	Drain           int           `toml:"drain"`
	Regeneration    int           `toml:"regeneration"`
	Erodes          string        `toml:"erodes"` // what its blows can do to gear: rust, corrode or burn

	Partner       string `toml:"partner"` // its own kind by default
	PartnerChance int    `toml:"partner_chance"`
	Solitary      bool   `toml:"solitary"` // never brings a second group
	// A keeper resists death magic, and cannot be banished or scared from its post.
	Keeper     bool `toml:"keeper"`
	Unopposing bool `toml:"unopposing"` // lets any party run

	XP           int    `toml:"xp"`
	RandomReward string `toml:"random_reward"` // "purse" by default
	FixedReward  string `toml:"fixed_reward"`  // "hoard" by default

	Kinds Foes `toml:"-"` // its class and tags, as gear tells them apart
}

// An Ability is something that a monster can do or, for CanSleep, suffer.
type Ability string

// The abilities.
const (
	Poisons   Ability = "poison"
	Paralyses Ability = "paralyse"
	Stones    Ability = "stone"
	Beheads   Ability = "critical"
	CanSleep  Ability = "sleep"
	Runs      Ability = "run"
	Calls     Ability = "call"
)

// Draining is what a monster resists if weapons cannot drain it.
const Draining Element = "drain"

// Level is the number of hit dice.
func (s *Species) Level() int { return s.HitDice.Count }

// Can reports whether the species has an ability.
func (s *Species) Can(a Ability) bool { return slices.Contains(s.Abilities, a) }

// Withstands reports whether the species resists an element.
func (s *Species) Withstands(e Element) bool { return slices.Contains(s.Resists, e) }

// Breathes reports whether the species is alive enough for a cloud to choke it.
func (s *Species) Breathes() bool {
	return s.Class != wizardry.MonsterUndead && s.Class != wizardry.MonsterEnchanted
}

// Deathless reports whether death magic leaves the species standing.
func (s *Species) Deathless() bool {
	return s.Keeper || !s.Breathes() || s.Class == wizardry.MonsterDemon
}

type bestiary struct {
	Monsters []*Species `toml:"monster"`
}

var (
	wizardryMonsters = table("bestiary", (*bestiary).prepare)
	ownMonsters      = table("monsters", (*bestiary).prepare)

	// Bestiary returns every species.
	Bestiary = sync.OnceValue(func() []*Species {
		return slices.Concat(wizardryMonsters().Monsters, ownMonsters().Monsters)
	})
	speciesByID = sync.OnceValue(func() map[string]*Species {
		index := map[string]*Species{}
		for _, s := range Bestiary() {
			index[s.ID] = s
		}
		return index
	})
)

// SpeciesNamed returns the species with an id, or nil. Spaces may stand for its hyphens.
func SpeciesNamed(id string) *Species { return speciesByID()[strings.ReplaceAll(id, " ", "-")] }

func (b *bestiary) prepare() error {
	for _, s := range b.Monsters {
		s.Plural = cmp.Or(s.Plural, s.Name+"s")
		s.Kinds = FoesOf(s.Class, s.Tags)
		s.Partner = cmp.Or(s.Partner, s.ID)
		s.RandomReward = cmp.Or(s.RandomReward, "purse")
		s.FixedReward = cmp.Or(s.FixedReward, "hoard")
		if err := s.check(); err != nil {
			return fmt.Errorf("%s: %w", s.ID, err)
		}
	}
	return nil
}

func (s *Species) check() error {
	abilities := []Ability{Poisons, Paralyses, Stones, Beheads, CanSleep, Runs, Calls}
	resistances := []Element{Physical, Fire, Cold, Venom, Draining, "stone", "magic"}
	switch {
	case !slices.Contains(view.Families, s.Family):
		return fmt.Errorf("no picture for the family %q", s.Family)
	case s.Level() < 1 || s.Group.Min() < 1 || len(s.Attacks) == 0:
		return errors.New("it needs hit dice, a group size and an attack")
	case !subset(s.Abilities, abilities):
		return fmt.Errorf("an unknown ability in %q", s.Abilities)
	case slices.ContainsFunc(slices.Concat(s.Common, s.Rare), func(floor int) bool { return floor < 1 || floor > Floors }):
		return errors.New("it is in the pool of a floor that there is not")
	case !subset(s.Tags, foeTags):
		return fmt.Errorf("an unknown tag in %q", s.Tags)
	case !subset(s.Resists, resistances):
		return fmt.Errorf("an unknown resistance in %q", s.Resists)
	case RewardNamed(s.RandomReward) == nil || RewardNamed(s.FixedReward) == nil:
		return errors.New("an unknown reward")
	}
	return nil
}

func subset[T comparable](some, all []T) bool {
	return !slices.ContainsFunc(some, func(value T) bool { return !slices.Contains(all, value) })
}

// A Kin refers to a species, and is written as its id in data files and saves.
type Kin struct{ *Species }

// MarshalText writes the id.
func (k Kin) MarshalText() ([]byte, error) { return []byte(k.ID), nil }

// UnmarshalText reads an id.
func (k *Kin) UnmarshalText(id []byte) error {
	if k.Species = SpeciesNamed(string(id)); k.Species == nil {
		return fmt.Errorf("unknown monster %.40q", id)
	}
	return nil
}
