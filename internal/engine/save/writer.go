package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/engine/world"
)

// A Writer writes the snapshots of one campaign. The zero value is ready.
//
// It keeps the JSON of the parts that seldom change, and splices that in. A RawMessage would be scanned again.
type Writer struct {
	roster written[[]character]
	fallen written[[]body]
	lore   written[gear.Lore]
	mazes  []written[*maze.Floor]
}

// Write returns the whole campaign, to be given to [Decode].
func (wr *Writer) Write(s *world.State) ([]byte, error) {
	var out splicer
	out.add(bytes.TrimSuffix(out.marshal(coreOf(s)), []byte("}")))
	if roster := each(s.Roster, characterOf); len(roster) > 0 {
		if !slices.EqualFunc(wr.roster.was, roster, character.equal) || wr.roster.json == nil {
			wr.roster = written[[]character]{roster, out.marshal(roster)}
		}
		out.add([]byte(`,"roster":`), wr.roster.json)
	}
	if fallen := each(s.Fallen, bodyOf); len(fallen) > 0 {
		if !slices.EqualFunc(wr.fallen.was, fallen, body.equal) || wr.fallen.json == nil {
			wr.fallen = written[[]body]{fallen, out.marshal(fallen)}
		}
		out.add([]byte(`,"fallen":`), wr.fallen.json)
	}
	if wr.lore.json == nil || !wr.lore.was.Equal(&s.Lore) {
		wr.lore = written[gear.Lore]{s.Lore.Clone(), out.marshal(loreOf(&s.Lore))}
	}
	out.add([]byte(`,"lore":`), wr.lore.json, []byte(`,"floors":[`))
	for i, f := range s.Floors {
		if i > 0 {
			out.add([]byte(","))
		}
		out.add([]byte(`{"maze":`), wr.maze(&out, i, f.Maze), bytes.TrimPrefix(out.marshal(floorOf(f)), []byte(`{"maze":null`)))
	}
	out.add([]byte("]}"))
	if out.err != nil {
		return nil, out.err
	}
	return slices.Concat(out.parts...), nil
}

func (wr *Writer) maze(out *splicer, i int, f *maze.Floor) []byte {
	if i == len(wr.mazes) {
		wr.mazes = append(wr.mazes, written[*maze.Floor]{})
	}
	m := &wr.mazes[i]
	if m.json == nil || !m.was.Equal(f) {
		m.was, m.json = f.Clone(), out.marshal(mazeOf(f))
	}
	return m.json
}

// A written is some JSON, with a copy of what it was made from. It has none at first, or if that failed.
type written[T any] struct {
	was  T
	json []byte
}

// A splicer gathers pieces of JSON, and the first error in making them.
type splicer struct {
	parts [][]byte
	err   error
}

func (s *splicer) add(parts ...[]byte) { s.parts = append(s.parts, parts...) }

func (s *splicer) marshal(v any) []byte {
	data, err := json.Marshal(v)
	s.err = cmp.Or(s.err, err)
	return data
}
