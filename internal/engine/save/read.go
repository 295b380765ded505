package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/internal/view"
)

var (
	// ErrNewerFormat is the refusal of a snapshot from a later release.
	ErrNewerFormat = errors.New("the campaign was saved by a newer version of Long Odds")
	// ErrContent is the refusal of a snapshot that was made with other content. It is not damaged.
	ErrContent = errors.New("the campaign does not fit the content of this version of Long Odds")
)

// A Decoded is a snapshot whose ids have yet to be looked up in any content.
type Decoded struct{ s *snapshot }

// Decode reads a snapshot of this format or any earlier one.
func Decode(data []byte) (Decoded, error) {
	s, err := decode(data)
	if err != nil || s.Format != Format { // so a snapshot of this format, as most are, is gone through once
		if data, err = migrate(data, Format); err != nil {
			return Decoded{}, err
		}
		if s, err = decode(data); err != nil {
			return Decoded{}, fmt.Errorf("the snapshot cannot be read: %w", err)
		}
	}
	return Decoded{s}, nil
}

func decode(data []byte) (*snapshot, error) {
	var s snapshot
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s); err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return nil, errors.New("something follows its end")
	}
	return &s, nil
}

// Options returns the campaign's options, which say what content it was made from.
func (d Decoded) Options() world.Options { return world.Options(d.s.Options) }

// State returns the campaign. Nothing may be played on it until it has passed [Check].
func (d Decoded) State(c *def.Content) (*world.State, error) {
	r := &reader{Content: c}
	state := r.state(d.s)
	return state, r.err
}

// A reader looks up the content that a snapshot names, and keeps the first fault.
type reader struct {
	*def.Content
	err error
}

func (r *reader) fail(err error) { r.err = cmp.Or(r.err, err) }

func nonsense(err error) error { return fmt.Errorf("the snapshot makes no sense: %w", err) }

func mismatch(err error) error { return fmt.Errorf("%w: %w", ErrContent, err) }

// lookUp finds what an id, or its alias, names.
func lookUp[T any](r *reader, kind, id string, aliases map[string]string, find func(string) *T) *T {
	found := find(cmp.Or(aliases[id], id))
	if found == nil {
		r.fail(mismatch(fmt.Errorf("there is no %s %.40q", kind, id)))
		return new(T) // so that reading can go on to its end
	}
	return found
}

func (r *reader) species(id string) *def.Species {
	return lookUp(r, "monster", id, r.Aliases.Monsters, r.Species)
}

func (r *reader) spell(id string) *def.Spell {
	return lookUp(r, "spell", id, r.Aliases.Spells, r.Spells.Named)
}

func (r *reader) state(s *snapshot) *world.State {
	if len(s.Floors) == 0 {
		r.fail(nonsense(errors.New("it has no floors")))
	} else if len(s.Floors) != len(r.Floors) {
		r.fail(mismatch(fmt.Errorf("it has %d floors, not %d", len(s.Floors), len(r.Floors))))
	}
	species := each(s.Species, func(id string) string { return r.species(id).ID })
	slices.Sort(species) // an alias may have moved one
	return &world.State{
		Options: world.Options(s.Options), Seq: s.Seq, Turn: s.Turn, Dice: world.Dice(s.Dice), Menus: each(s.Menus, r.openMenu),
		Party: each(s.Party, r.character), Roster: each(s.Roster, r.character), Carried: each(s.Carried, r.character),
		Fallen: each(s.Fallen, func(b body) world.Body { return world.Body{Character: r.character(b.Character), Place: b.Place.read()} }),
		LastID: s.LastID, Heirs: s.Heirs, Inherited: s.Inherited, Gold: s.Gold, Luck: s.Luck, Wishes: s.Wishes, Lore: r.lore(s.Lore), Species: slices.Compact(species),
		Floors: each(s.Floors, r.floor), Foray: s.Foray.read(), Fight: maybe(s.Fight, r.fight), Chest: maybe(s.Chest, r.chest), Dare: maybe(s.Dare, r.dare),
		Taught: s.Taught,
		Quest:  r.quest(s.Quest),
		Ledger: s.Ledger.read(), Annals: r.annals(s.Annals),
	}
}

func (f foray) read() world.Foray {
	return world.Foray{
		At: f.At.read(), Facing: maze.Dir(f.Facing), From: maze.Point(f.From), Light: f.Light, Insight: f.Insight, Warded: f.Warded, Alarmed: f.Alarmed, Streak: f.Streak,
		Job: maybe(f.Job, func(j *job) world.Job { return world.Job{At: j.At.read(), Done: j.Done} }),
	}
}

func (r *reader) openMenu(m openMenu) world.OpenMenu {
	if m.Spell != "" {
		m.Spell = r.spell(m.Spell).ID
	}
	return world.OpenMenu{
		Menu: view.Menu(m.Menu), Member: m.Member, Item: m.Item, Spell: m.Spell, Number: m.Number, Text: m.Text, Do: m.Do,
		Draft: (*party.Draft)(m.Draft), Ancestor: (*world.Ancestor)(m.Ancestor), Offer: m.Offer,
	}
}
