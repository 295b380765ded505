package save_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/longodds/longodds/internal/content"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/engine/save"
)

func TestAWriterSeesEachChangeToWhatItKeeps(t *testing.T) {
	tiny, err := content.Load(os.DirFS("../../content/testdata/tiny"))
	if err != nil {
		t.Fatal(err)
	}
	s, err := save.Read(tiny, read(t, "every-key.json"))
	if err != nil {
		t.Fatal(err)
	}
	var kept save.Writer
	last, _ := kept.Write(s)
	sees := func(what string, change func()) {
		t.Helper()
		change()
		got, _ := kept.Write(s)
		want, err := new(save.Writer).Write(s)
		if err != nil || bytes.Equal(want, last) || !bytes.Equal(got, want) {
			t.Errorf("a change of %s was missed, or was none (%v)", what, err)
		}
		last = want
	}
	for _, c := range []*party.Character{s.Roster[0], s.Fallen[0].Character} {
		thing := c.Pack.Things()[0]
		sees("hit points", func() { c.HP++ })
		sees("a charm", func() { c.Charms[0].Turns++ })
		sees("spells", func() { c.Spells = tiny.Spells.Blank() })
		sees("a thing", func() { thing.Change(func(s *gear.State) { s.Known = !s.Known }) })
		sees("a thing in a bag", func() { thing.Contents[0].Depth++ })
	}
	sees("a body's place", func() { s.Fallen[0].Place.X++ })
	sees("the last id", func() { s.Lore.LastID++ })
	sees("the looks", func() { clear(s.Lore.Looks) })
	sees("the artifacts", func() { s.Lore.Artifacts[0] = "Orcrist" })
	sees("a room", func() { s.Floors[0].Maze.Rooms[0].Rank++ })
}
