package save

import (
	"encoding/json"

	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/engine/world"
)

// Read returns the state in a snapshot.
func Read(c *def.Content, data []byte) (*world.State, error) {
	d, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return d.State(c)
}

// WriteMaze returns one floor's part of a snapshot.
func WriteMaze(f *maze.Floor) ([]byte, error) { return json.Marshal(mazeOf(f)) }

// ReadMaze reads what WriteMaze wrote.
func ReadMaze(c *def.Content, data []byte) (*maze.Floor, error) {
	var p *plan
	if err := json.Unmarshal(data, &p); err != nil {
		return nil, err
	}
	r := &reader{Content: c}
	f := r.maze(p)
	return f, r.err
}
