package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"iter"
	"slices"
	"sync"
	"time"
)

// A Save is a campaign at one moment, with every command that led there.
type Save struct {
	Head
	Snapshot []byte // JSON
	Events   []byte // the latest, as JSON lines
	History  History
}

// A Head is the small part of a Save.
type Head struct {
	Name string `json:"name"`
	// ID tells a campaign from others that had its name. Release 1 gave none.
	ID     string    `json:"id,omitempty"`
	Seq    int       `json:"seq"` // commands so far
	Played time.Time `json:"played"`
	Won    time.Time `json:"won,omitzero"`
	// FirstRules and Rules are the versions of the rules under which the campaign
	// was begun and last played.
	FirstRules int `json:"first_rules"`
	Rules      int `json:"rules"`
	// Summary is what a list of campaigns shows of this one.
	Summary json.RawMessage `json:"summary,omitempty"`
}

// BlockSize is the number of commands in a block of a [History].
const BlockSize = 100

// A History is a list of commands, each a line of JSON. All but the last few
// are sealed in compressed blocks that are written once, so that a long history
// is small, quick to check, and adds nothing to the cost of a command.
// The zero History is empty, and a History is never changed.
type History struct {
	blocks [][]byte // each a gzip stream of BlockSize lines
	sum    uint32   // of the blocks
	tail   []byte   // the lines since
}

// Blocks returns the sealed commands. A block never changes, so a store need
// write only those that it does not have yet.
func (h History) Blocks() [][]byte { return h.blocks }

// Tail returns the commands since the last block.
func (h History) Tail() []byte { return h.tail }

// Sum returns the CRC-32 of the blocks.
func (h History) Sum() uint32 { return h.sum }

// HistoryFrom puts a history together again from its Blocks and its Tail.
func HistoryFrom(blocks [][]byte, tail []byte) History {
	h := History{blocks: make([][]byte, 0, len(blocks)), tail: tail}
	for _, block := range blocks {
		h.addBlock(block)
	}
	return h
}

// Len returns the number of commands.
func (h History) Len() int { return len(h.blocks)*BlockSize + bytes.Count(h.tail, newline) }

// With returns the history with one more command, which must have no line feed.
func (h History) With(command []byte) History {
	h.blocks, h.tail = slices.Clip(h.blocks), slices.Clip(h.tail) // other histories share them
	h.add(command)
	return h
}

func (h *History) add(command []byte) {
	h.tail = append(append(h.tail, command...), '\n')
	if h.Len()%BlockSize == 0 {
		h.addBlock(compress(h.tail))
		h.tail = nil
	}
}

func (h *History) addBlock(block []byte) {
	h.blocks = append(h.blocks, block)
	h.sum = crc32.Update(h.sum, crc32.IEEETable, block)
}

// All yields every command, oldest first, and unpacks only a block at a time.
// It ends with an error if a block cannot be read.
func (h History) All() iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		for i := range len(h.blocks) + 1 {
			text, err := h.tail, error(nil)
			if i < len(h.blocks) {
				text, err = decompress(h.blocks[i])
			}
			if err != nil {
				yield(nil, fmt.Errorf("%w: its commands cannot be read: %w", ErrDamaged, err))
				return
			}
			for _, command := range splitLines(text) {
				if !yield(command, nil) {
					return
				}
			}
		}
	}
}

// Commands returns every command, oldest first.
func (h History) Commands() ([][]byte, error) {
	commands := make([][]byte, 0, h.Len())
	for command, err := range h.All() {
		if err != nil {
			return nil, err
		}
		commands = append(commands, command)
	}
	return commands, nil
}

// Continues reports whether a history begins with all of another.
func (h History) Continues(earlier History) bool {
	next, stop := iter.Pull2(h.All())
	defer stop()
	for want, err := range earlier.All() {
		if got, _, _ := next(); err != nil || got == nil || !sameJSON(got, want) {
			return false
		}
	}
	return true
}

// HistoryOf returns the history of some commands, none of which may have a line feed.
func HistoryOf(commands [][]byte) History {
	var h History
	for _, command := range commands {
		h.add(command)
	}
	return h
}

var newline = []byte("\n")

func joinLines(lines [][]byte) []byte {
	var text []byte
	for _, line := range lines {
		text = append(append(text, line...), '\n')
	}
	return text
}

func splitLines(text []byte) [][]byte {
	if len(text) == 0 {
		return nil
	}
	return bytes.Split(bytes.TrimSuffix(text, newline), newline)
}

// compressors are reused, as each holds about a megabyte of tables.
var compressors = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // a command waits for each checkpoint
	return w
}}

func compress(text []byte) []byte {
	var packed bytes.Buffer
	w := compressors.Get().(*gzip.Writer)
	defer compressors.Put(w)
	w.Reset(&packed)
	_, _ = w.Write(text) // a Buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

// decompressors are reused too, as a long history has thousands of blocks.
var decompressors = sync.Pool{New: func() any { return new(gzip.Reader) }}

// decompress reads any number of gzip streams, and checks each against its sum.
func decompress(packed []byte) ([]byte, error) {
	if len(packed) == 0 {
		return nil, nil
	}
	r := decompressors.Get().(*gzip.Reader)
	defer decompressors.Put(r)
	if err := r.Reset(bytes.NewReader(packed)); err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
