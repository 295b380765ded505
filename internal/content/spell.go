package content

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"strings"

	"github.com/longodds/longodds/rules/wizardry"
)

// A Spell is a power that costs one cast of its school and level.
type Spell struct {
	Name   string          `toml:"name"`
	School wizardry.School `toml:"school"`
	Level  int             `toml:"level"`
	Power

	ID  string `toml:"-"` // the name in lower case
	bit Spellbook
}

// OffersBoons reports whether the spell is Haman or Mahaman.
func (s *Spell) OffersBoons() bool { return s.Does(Haman) || s.Does(Mahaman) }

type spellTable struct {
	Spells []*Spell `toml:"spell"`
	byID   map[string]*Spell
}

var spells = table("spells", func(t *spellTable) error {
	t.byID = map[string]*Spell{}
	for i, s := range t.Spells {
		s.ID, s.bit = strings.ToLower(s.Name), 1<<i
		t.byID[s.ID] = s
		for i := range s.Effects {
			s.Effects[i].Spoken = true
		}
		if s.bit == 0 || s.Level < 1 || s.Level > wizardry.SpellLevels {
			return fmt.Errorf("%s does not fit a spellbook", s.Name)
		}
		if err := s.Check(); err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	return nil
})

// Spells returns every spell, in book order.
func Spells() []*Spell { return spells().Spells }

// SpellNamed returns the spell with an id, or nil.
func SpellNamed(id string) *Spell { return spells().byID[id] }

// A Spellbook is a set of spells. It is saved as their ids.
type Spellbook uint64

// Has reports whether the book holds a spell.
func (b Spellbook) Has(s *Spell) bool { return b&s.bit != 0 }

// Add writes spells into the book.
func (b *Spellbook) Add(ids ...string) {
	for _, id := range ids {
		*b |= SpellNamed(id).bit
	}
}

// All yields the book's spells in book order.
func (b Spellbook) All() iter.Seq[*Spell] {
	return func(yield func(*Spell) bool) {
		for all, rest := Spells(), uint64(b); rest != 0; rest &= rest - 1 {
			if !yield(all[bits.TrailingZeros64(rest)]) {
				return
			}
		}
	}
}

// Known counts the book's spells at each level of a school.
func (b Spellbook) Known(school wizardry.School) (known [wizardry.SpellLevels]int, total int) {
	for s := range b.All() {
		if s.School == school {
			known[s.Level-1]++
			total++
		}
	}
	return known, total
}

// IDs lists the book's spells.
func (b Spellbook) IDs() []string {
	ids := make([]string, 0, bits.OnesCount64(uint64(b)))
	for s := range b.All() {
		ids = append(ids, s.ID)
	}
	return ids
}

// MarshalJSON writes the ids.
func (b Spellbook) MarshalJSON() ([]byte, error) { return json.Marshal(b.IDs()) }

// UnmarshalJSON reads the ids.
func (b *Spellbook) UnmarshalJSON(data []byte) error {
	var ids []string
	if err := json.Unmarshal(data, &ids); err != nil {
		return err
	}
	*b = 0
	for _, id := range ids {
		if SpellNamed(id) == nil {
			return fmt.Errorf("unknown spell %.40q", id)
		}
		b.Add(id)
	}
	return nil
}
