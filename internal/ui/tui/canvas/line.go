package canvas

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// glue is a space at which no line is broken. It is drawn and printed as a plain one.
const glue = "\u00a0"

// Unbroken returns a text that wraps as one word.
func Unbroken(text string) string { return strings.ReplaceAll(text, " ", glue) }

// A Span is text in one style.
type Span struct {
	Text  string
	Style Style
}

// A Line is a run of spans. Its methods return new lines.
type Line []Span

// Line returns text as a line in this style.
func (s Style) Line(text string) Line { return Line{{text, s}} }

// Linef is Line with a format.
func (s Style) Linef(format string, args ...any) Line { return s.Line(fmt.Sprintf(format, args...)) }

// Add returns the line with more text at its end.
func (l Line) Add(style Style, text string) Line { return append(slices.Clip(l), Span{text, style}) }

// Join returns the lines that are not empty as one, with a gap between them.
func Join(gap string, lines ...Line) Line {
	var joined Line
	for _, line := range lines {
		if line.Width() == 0 {
			continue
		}
		if joined != nil {
			joined = append(joined, Span{gap, Quiet})
		}
		joined = append(joined, line...)
	}
	return joined
}

// Width returns how many cells a text takes.
func Width(text string) int {
	total := 0
	for text != "" {
		if len(text) > 1 && ' ' <= text[0] && text[0] <= '~' && text[1] < utf8.RuneSelf { // as nearly all is
			text, total = text[1:], total+1
			continue
		}
		glyph, width := nextGlyph(text)
		text, total = text[len(glyph):], total+width
	}
	return total
}

// Width returns how many cells the line takes.
func (l Line) Width() int {
	total := 0
	for _, span := range l {
		total += Width(span.Text)
	}
	return total
}

// String returns the line's text alone.
func (l Line) String() string {
	var text strings.Builder
	for _, span := range l {
		text.WriteString(span.Text)
	}
	return strings.ReplaceAll(text.String(), glue, " ")
}

// Pad returns the line with spaces after it, up to a width.
func (l Line) Pad(width int) Line {
	return l.Add(Plain, strings.Repeat(" ", max(width-l.Width(), 0)))
}

// Truncate cuts the line to a width, and marks the cut with an ellipsis.
func (l Line) Truncate(width int) Line {
	if l.Width() <= width {
		return l
	}
	if width < 1 {
		return nil
	}
	var cut Line
	room := width - 1
	for _, span := range l {
		head := prefix(span.Text, room)
		if head != span.Text {
			return append(cut, Span{head + "…", span.Style})
		}
		cut, room = append(cut, span), room-Width(head)
	}
	return cut
}

// prefix returns as much of a text as fits in a width.
func prefix(text string, room int) string {
	end := 0
	for end < len(text) {
		glyph, width := nextGlyph(text[end:])
		if room -= width; room < 0 {
			break
		}
		end += len(glyph)
	}
	return text[:end]
}

// Wrap breaks lines at spaces to fit a width. What runs over keeps its line's indent.
func Wrap(width int, lines ...Line) []Line {
	var wrapped []Line
	for _, line := range lines {
		wrapped = append(wrapped, line.Hang(width, 0)...)
	}
	return wrapped
}

// Hang wraps a line, and indents what runs over by so much more than the line's start.
func (l Line) Hang(width, hang int) []Line {
	width = max(width, 2)
	if l.Width() <= width {
		return []Line{l}
	}
	text := l.String()
	indent := min(len(text)-len(strings.TrimLeft(text, " "))+hang, (width-2)/2)
	rows, used := []Line{nil}, 0
	breakRow := func() { rows, used = append(rows, Plain.Line(strings.Repeat(" ", indent))), indent }
	for _, word := range l.words() {
		if bare := Width(strings.TrimSuffix(word.String(), " ")); bare > 0 && used+bare > width && used > indent {
			breakRow()
		}
		for _, span := range word {
			for rest := span.Text; ; breakRow() { // only a word wider than a row goes round again
				head := prefix(rest, width-used)
				rows[len(rows)-1] = append(rows[len(rows)-1], Span{head, span.Style})
				if used, rest = used+Width(head), rest[len(head):]; rest == "" || rest == " " {
					break
				}
			}
		}
	}
	return rows
}

// words parts a line after each space. A word may have several styles.
func (l Line) words() []Line {
	words := []Line{nil}
	for _, span := range l {
		for piece := range strings.SplitAfterSeq(span.Text, " ") {
			words[len(words)-1] = append(words[len(words)-1], Span{piece, span.Style})
			if strings.HasSuffix(piece, " ") {
				words = append(words, nil)
			}
		}
	}
	return words
}

// Paragraphs returns a line for each paragraph of a text.
func (s Style) Paragraphs(text string) []Line {
	var lines []Line
	for paragraph := range strings.Lines(text) {
		lines = append(lines, s.Line(strings.TrimSuffix(paragraph, "\n")))
	}
	return lines
}
