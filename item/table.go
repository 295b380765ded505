package item

import (
	"strconv"
	"strings"

	"github.com/longodds/longodds/chance"
)

// A row is one line of an embedded table, with its cells found by column name.
// The tables are part of the program, so a fault in one is a panic.
type row struct {
	columns map[string]int
	cells   []string
}

// readTable reads tab-separated text with "#" comments, a header, and "-" for an
// empty cell. It returns the entries in order and by name.
func readTable[T any](text string, read func(row) *T) (entries []*T, named map[string]*T) {
	named = make(map[string]*T, strings.Count(text, "\n"))
	var r row
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		r.cells = r.cells[:0]
		for cell := range strings.SplitSeq(strings.TrimRight(line, "\r\n"), "\t") {
			r.cells = append(r.cells, cell)
		}
		if r.columns == nil {
			r.columns = map[string]int{}
			for i, name := range r.cells {
				r.columns[name] = i
			}
			continue
		}
		entry := read(r)
		entries = append(entries, entry)
		named[r.text("name")] = entry
	}
	return entries, named
}

func (r row) text(column string) string { return r.textUnless(column, "-") }

// textUnless returns the cell, or "" if it holds the column's word for nothing.
func (r row) textUnless(column, nothing string) string {
	i, ok := r.columns[column]
	if !ok {
		panic("item: no column " + column)
	}
	if r.cells[i] == nothing {
		return ""
	}
	return r.cells[i]
}

func (r row) yes(column string) bool { return r.text(column) == "yes" }

func (r row) number(column string) int {
	if text := r.text(column); text != "" {
		return must(strconv.Atoi(text))
	}
	return 0
}

func (r row) dice(column string) chance.Dice {
	if text := r.text(column); text != "" {
		return must(chance.ParseDice(text))
	}
	return chance.Dice{}
}

func list[T ~string](r row, column string) (entries []T) {
	if text := r.text(column); text != "" {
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
