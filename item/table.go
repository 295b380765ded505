package item

import (
	"slices"
	"strconv"
	"strings"

	"github.com/longodds/longodds/chance"
)

// A row is one line of an embedded table, with its cells found by column name.
// The tables are part of the program, so a fault in one is a panic.
type row struct {
	columns, cells []string
	parsed         map[string]chance.Dice // the table has few kinds
	last           int                    // the column that was read last
}

// readTable reads tab-separated text with "#" comments, a header, and "-" for an
// empty cell. It returns the entries in order and by name.
func readTable[T any](text string, read func(*row) *T) (entries []*T, named map[string]*T) {
	lines := strings.Count(text, "\n")
	entries, named = make([]*T, 0, lines), make(map[string]*T, lines)
	r := &row{parsed: map[string]chance.Dice{"": {}}}
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		r.cells = r.cells[:0]
		for cell := range strings.SplitSeq(strings.TrimRight(line, "\r\n"), "\t") {
			r.cells = append(r.cells, cell)
		}
		if r.columns == nil {
			r.columns = slices.Clone(r.cells)
			continue
		}
		entry := read(r)
		entries = append(entries, entry)
		named[r.text("name")] = entry
	}
	return entries, named
}

func (r *row) text(column string) string { return r.textUnless(column, "-") }

// textUnless returns the cell, or "" if it holds the column's word for nothing.
func (r *row) textUnless(column, nothing string) string {
	// The catalogue has thirty thousand cells, which are read mostly in order, so this beats a map.
	for range r.columns {
		if r.last++; r.last == len(r.columns) {
			r.last = 0
		}
		switch {
		case r.columns[r.last] != column:
		case r.cells[r.last] == nothing:
			return ""
		default:
			return r.cells[r.last]
		}
	}
	panic("item: no column " + column)
}

func (r *row) yes(column string) bool { return r.text(column) == "yes" }

func (r *row) number(column string) int {
	if text := r.text(column); text != "" {
		return must(strconv.Atoi(text))
	}
	return 0
}

func (r *row) dice(column string) chance.Dice {
	text := r.text(column)
	dice, ok := r.parsed[text]
	if !ok {
		dice = must(chance.ParseDice(text))
		r.parsed[text] = dice
	}
	return dice
}

func list[T ~string](r *row, column string) (entries []T) {
	if text := r.text(column); text != "" {
		entries = make([]T, 0, strings.Count(text, ",")+1)
		for entry := range strings.SplitSeq(text, ", ") {
			entries = append(entries, T(entry))
		}
	}
	return entries
}

func must[T any](value T, err error) T {
	if err != nil {
		panic("item: " + err.Error())
	}
	return value
}
