// Package content is the game's data: monsters, spells, item powers, loot and
// floors. Each table is an embedded file with named fields, read on first use and
// checked as it is read. The files ship inside the program, so a fault in one is
// a bug that panics, and that this package's tests find first.
package content

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed data
var files embed.FS

// table returns a function that gives data/NAME.toml, decoded once into a T.
// prepare checks the table and builds any index that it needs.
func table[T any](name string, prepare func(*T) error) func() *T {
	return sync.OnceValue(func() *T {
		var t T
		data, err := files.ReadFile("data/" + name + ".toml")
		if err == nil {
			err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&t)
		}
		if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
			err = errors.New(unknown.String())
		}
		if err == nil {
			err = prepare(&t)
		}
		if err != nil {
			panic(fmt.Sprintf("content: %s.toml: %v", name, err))
		}
		return &t
	})
}
