// Package canvas is a grid of styled terminal cells.
//
// A Canvas is a window on the grid, and whatever is drawn outside a window is
// dropped. So no screen can overflow at any size, and drawing code needs no
// bounds checks. Text is measured in graphemes, and control characters never
// get through.
package canvas

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/longodds/longodds/internal/base/safe"
)

// A cell holds one grapheme. The cell after a wide one holds no text.
type cell struct {
	text  string
	style Style
}

// A Canvas is a window of W by H cells. Copies share the cells.
type Canvas struct {
	W, H   int
	cells  []cell
	stride int
	x, y   int
}

// New returns a blank canvas.
func New(w, h int) Canvas {
	w, h = max(w, 0), max(h, 0)
	return Canvas{W: w, H: h, cells: slices.Repeat([]cell{{" ", Plain}}, w*h), stride: w}
}

// Sub returns a window within this one, cut to fit.
func (c Canvas) Sub(x, y, w, h int) Canvas {
	x, y = min(max(x, 0), c.W), min(max(y, 0), c.H)
	c.x, c.y = c.x+x, c.y+y
	c.W, c.H = max(min(w, c.W-x), 0), max(min(h, c.H-y), 0)
	return c
}

// CutTop parts the first n rows from the rest.
func (c Canvas) CutTop(n int) (top, rest Canvas) {
	return c.Sub(0, 0, c.W, n), c.Sub(0, n, c.W, c.H)
}

// CutBottom parts the last n rows from the rest.
func (c Canvas) CutBottom(n int) (rest, bottom Canvas) { return c.CutTop(c.H - n) }

// CutLeft parts the first n columns from the rest.
func (c Canvas) CutLeft(n int) (left, rest Canvas) {
	return c.Sub(0, 0, n, c.H), c.Sub(n, 0, c.W, c.H)
}

// Inset returns the window less a margin on each side.
func (c Canvas) Inset(dx, dy int) Canvas { return c.Sub(dx, dy, c.W-2*dx, c.H-2*dy) }

// Centre returns a window of at most w by h in the middle of this one.
func (c Canvas) Centre(w, h int) Canvas { return c.Sub((c.W-w)/2, (c.H-h)/2, w, h) }

// Bounds returns where the window lies on the whole grid.
func (c Canvas) Bounds() image.Rectangle { return image.Rect(c.x, c.y, c.x+c.W, c.y+c.H) }

// Set puts a grapheme that is one cell wide.
func (c Canvas) Set(x, y int, glyph string, style Style) {
	if x < 0 || y < 0 || x >= c.W || y >= c.H {
		return
	}
	row := c.cells[(c.y+y)*c.stride:][:c.stride]
	x += c.x
	// Half a wide character cannot be shown.
	if row[x].text == "" && x > 0 {
		row[x-1].text = " "
	}
	if x+1 < len(row) && row[x+1].text == "" {
		row[x+1].text = " "
	}
	row[x] = cell{glyph, style}
}

// Fill covers the window with one glyph.
func (c Canvas) Fill(glyph string, style Style) {
	for y := range c.H {
		for x := range c.W {
			c.Set(x, y, glyph, style)
		}
	}
}

// Text draws text on one row and returns the column after it.
func (c Canvas) Text(x, y int, text string, style Style) int {
	for text != "" && x < c.W {
		glyph, width := nextGlyph(text)
		text = text[len(glyph):]
		switch {
		case glyph == glue:
			c.Set(x, y, " ", style)
		case width == 1:
			c.Set(x, y, glyph, style)
		case width == 2 && x >= 0 && x+1 < c.W && y >= 0 && y < c.H:
			c.Set(x+1, y, " ", style)
			c.Set(x, y, glyph, style)
			c.cells[(c.y+y)*c.stride+c.x+x+1].text = ""
		}
		x += width
	}
	return x
}

// nextGlyph returns the first grapheme of a text and its width, which is 0 for
// what must not reach a terminal.
func nextGlyph(text string) (glyph string, width int) {
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case (r < ' ' || r > '~') && safe.IsControl(r), r == utf8.RuneError && size == 1:
		return text[:size], 0
	case size == 1 && (len(text) == 1 || text[1] < utf8.RuneSelf):
		return text[:1], 1
	}
	return ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
}

// Line draws a line, ending it with an ellipsis if it is too long, and returns the column after it.
func (c Canvas) Line(x, y int, line Line) int {
	if x+line.Width() > c.W {
		line = line.Truncate(c.W - x)
	}
	for _, span := range line {
		x = c.Text(x, y, span.Text, span.Style)
	}
	return x
}

// Right draws a line against the right edge and returns where it starts.
func (c Canvas) Right(y int, line Line) int {
	x := max(c.W-line.Width(), 0)
	c.Line(x, y, line)
	return x
}

// Middle draws a line in the middle of a row.
func (c Canvas) Middle(y int, line Line) { c.Line(max((c.W-line.Width())/2, 0), y, line) }

// Lines draws lines from the top.
func (c Canvas) Lines(lines []Line) {
	for y, line := range lines[:min(len(lines), c.H)] {
		c.Line(0, y, line)
	}
}

// Highlight marks the window as selected, in a way that shows without colour too.
func (c Canvas) Highlight() {
	for y := range c.H {
		row := c.cells[(c.y+y)*c.stride+c.x:][:c.W]
		for x := range row {
			row[x].style.BG, row[x].style.Selected = selection, true
		}
	}
}

// Box clears the window, frames it and returns the inside.
func (c Canvas) Box(title string, style Style) Canvas {
	c.Fill("─", style)
	c.Inset(0, 1).Fill("│", style)
	c.Inset(1, 1).Fill(" ", Plain)
	c.Set(0, 0, "╭", style)
	c.Set(c.W-1, 0, "╮", style)
	c.Set(0, c.H-1, "╰", style)
	c.Set(c.W-1, c.H-1, "╯", style)
	if title != "" {
		c.Inset(2, 0).Line(0, 0, Heading.Line(" "+title+" "))
	}
	return c.Inset(2, 1)
}

// Row returns one row as a line, so that a picture can be set in running text.
func (c Canvas) Row(y int) Line {
	line := make(Line, c.W)
	for x, cell := range c.cells[(c.y+y)*c.stride+c.x:][:c.W] {
		line[x] = Span{cell.text, cell.style}
	}
	return line
}

// Render returns the window as rows of text with escape sequences.
func (c Canvas) Render(depth Depth) string {
	out := make([]byte, 0, c.W*c.H*8)
	for y := range c.H {
		if y > 0 {
			out = append(out, '\n')
		}
		var pen Style
		for _, cell := range c.cells[(c.y+y)*c.stride+c.x:][:c.W] {
			style := depth.shown(cell.style)
			out, pen = append(depth.appendChange(out, pen, style), cell.text...), style
		}
		out = depth.appendChange(out, pen, Style{})
	}
	return string(out)
}

// String returns the window's text alone.
func (c Canvas) String() string {
	rows := strings.Split(ansi.Strip(c.Render(NoColour)), "\n")
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n")
}
