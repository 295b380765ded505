package save

import (
	"github.com/longodds/longodds/internal/engine/world"
)

func coreOf(s *world.State) *core {
	return &core{
		Format: Format, Options: options(s.Options), Seq: s.Seq, Turn: s.Turn, Dice: dice(s.Dice), Menus: each(s.Menus, openMenuOf),
		Party: each(s.Party, characterOf), Carried: each(s.Carried, characterOf),
		LastID: s.LastID, Heirs: s.Heirs, Inherited: s.Inherited, Gold: s.Gold, Luck: s.Luck, Wishes: s.Wishes, Species: s.Species, Taught: s.Taught,
		Foray: foray{
			At: placeOf(s.At), Facing: int(s.Facing), From: point(s.From), Light: s.Light, Insight: s.Insight, Warded: s.Warded, Alarmed: s.Alarmed, Streak: s.Streak,
			Job: maybe(s.Job, func(j *world.Job) job { return job{placeOf(j.At), j.Done} }),
		},
		Fight: maybe(s.Fight, fightOf), Chest: maybe(s.Chest, chestOf), Dare: maybe(s.Dare, dareOf),
		Quest:  questOf(&s.Quest),
		Ledger: ledgerOf(&s.Ledger), Annals: annalsOf(&s.Annals),
	}
}

func openMenuOf(m world.OpenMenu) openMenu {
	return openMenu{
		Menu: string(m.Menu), Member: m.Member, Item: m.Item, Spell: m.Spell, Number: m.Number, Text: m.Text, Do: m.Do,
		Draft: (*draft)(m.Draft), Ancestor: (*ancestor)(m.Ancestor), Offer: m.Offer,
	}
}

// each converts a list, and keeps a nil one nil.
func each[From, To any](list []From, convert func(From) To) []To {
	if list == nil {
		return nil
	}
	converted := make([]To, len(list))
	for i, from := range list {
		converted[i] = convert(from)
	}
	return converted
}

// maybe converts what may be nil.
func maybe[From, To any](from *From, convert func(*From) To) *To {
	if from == nil {
		return nil
	}
	return new(convert(from))
}
