package party

import (
	"errors"
	"fmt"
	"slices"

	"github.com/longodds/longodds/rules/wizardry"
)

// vast bounds the counters of a stored character, so that none can overflow.
const vast = 1_000_000_000

// great bounds those that the game counts down one by one, so that no command takes long.
const great = 100_000

func within(least, most int, values ...int) bool {
	return slices.Min(values) >= least && slices.Max(values) <= most
}

// Check reports what is wrong with a stored character.
func (c *Character) Check() error {
	if c == nil {
		return errors.New("a character is missing")
	}
	if err := (Draft{Name: c.Name, Attributes: c.Born}).Check(); err != nil {
		return err
	}
	switch {
	case !within(1, MaxLevel, c.Level, c.Highest) || !within(1, vast, c.ID) || !within(1, great, c.RolledHP):
		return fmt.Errorf("%s's id, level or hit points are out of range", c.Name)
	case !within(0, great, c.HP, c.Held), !within(0, vast, c.XP, c.Age, c.Drained, c.Poison, c.Dazed, c.Limp, c.Rank, c.Stance.Silence),
		!within(0, vast, c.Sapped[:]...), !within(0, vast, slices.Concat(c.Casts[0][:], c.Casts[1][:])...),
		!within(-vast, vast, c.Stance.Shield):
		return fmt.Errorf("one of %s's counters is out of range", c.Name)
	case c.Alive() != (c.HP > 0):
		return fmt.Errorf("%s cannot be %s with %d hit points", c.Name, c.Status, c.HP)
	case !c.Alive() && c.Held > 0: // the party would wait for ever
		return fmt.Errorf("%s cannot be both %s and held", c.Name, c.Status)
	case slices.ContainsFunc(c.Charms, func(charm Charm) bool { return charm.Trait == 0 || !within(1, vast, charm.Turns) }):
		return fmt.Errorf("%s has a charm that does nothing", c.Name)
	}
	return c.Pack.Check()
}

// Check reports what is wrong with a stored draft.
func (d Draft) Check() error {
	if name, err := CleanName(d.Name); err != nil || name != d.Name {
		return fmt.Errorf("%.40q is not a character's name", d.Name)
	}
	if !within(wizardry.MinAttribute, wizardry.MaxAttribute, d.Attributes[:]...) {
		return fmt.Errorf("one of %s's attributes is out of range", d.Name)
	}
	return nil
}
