package save

import (
	"maps"
	"slices"

	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/item"
)

type pack struct {
	Things []thing `json:"things,omitempty"`
}

type thing struct {
	stack
	Contents []thing `json:"contents,omitempty"`
}

func (t thing) equal(u thing) bool {
	return t.stack == u.stack && slices.EqualFunc(t.Contents, u.Contents, thing.equal)
}

// A stack is all of a thing that == can compare.
type stack struct {
	ID int `json:"id"`
	item.Item
	Known  bool   `json:"known,omitempty"`
	Worn   string `json:"worn,omitempty"`
	Issued bool   `json:"issued,omitempty"`
	Depth  int    `json:"depth,omitempty"`
	Unseen bool   `json:"unseen,omitempty"`
}

func thingOf(t *gear.Thing) thing {
	return thing{
		stack{ID: t.ID, Item: t.Item().Base, Known: t.Known(), Worn: string(t.Worn()), Issued: t.Issued, Depth: t.Depth, Unseen: t.Unseen},
		each(t.Contents, thingOf),
	}
}

func (r *reader) thing(t thing) *gear.Thing {
	read := gear.NewThing(t.ID, gear.State{Item: gear.ItemOf(&r.Gear, t.Item), Known: t.Known, Worn: gear.Slot(t.Worn)})
	read.Contents, read.Issued, read.Depth, read.Unseen = each(t.Contents, r.thing), t.Issued, t.Depth, t.Unseen
	return read
}

type lore struct {
	LastID    int               `json:"last_id"`
	Looks     map[string]string `json:"looks,omitempty"` // a look's id for each type that is not yet known
	Artifacts []string          `json:"artifacts,omitempty"`
}

func loreOf(l *gear.Lore) lore {
	looks := make(map[string]string, len(l.Looks))
	for typeName, look := range l.Looks {
		looks[typeName] = look.ID
	}
	return lore{LastID: l.LastID, Looks: looks, Artifacts: l.Artifacts}
}

func (r *reader) lore(l lore) gear.Lore {
	looks := make(map[string]*def.Look, len(l.Looks))
	for _, typeName := range slices.Sorted(maps.Keys(l.Looks)) {
		looks[typeName] = lookUp(r, "look", l.Looks[typeName], r.Aliases.Looks, r.Gear.Look)
	}
	return gear.Lore{Rules: &r.Gear, LastID: l.LastID, Looks: looks, Artifacts: l.Artifacts}
}
