package canvas

import "strconv"

// A Colour is 0xRRGGBB. Zero stands for the usual colour, so black is 1.
type Colour uint32

// A Style is how a cell looks.
type Style struct {
	FG, BG   Colour
	Bold     bool
	Selected bool // in reverse video where there is no colour
}

// The game paints its own background, so that these read on any terminal's theme.
const (
	paper     Colour = 0x101014
	ink       Colour = 0xd8d4c8
	selection Colour = 0x33364a
)

// The styles of text. None carries a meaning that the words do not.
var (
	Plain   = Style{}
	Strong  = Style{FG: 0xfffaf0, Bold: true}
	Quiet   = Style{FG: 0x9a98a4}
	Rule    = Style{FG: 0x55556a}
	Heading = Style{FG: 0xf0c060, Bold: true}
	Key     = Style{FG: 0xf0c060}
	Odds    = Style{FG: 0x70c8e0}
	Good    = Style{FG: 0x88d070}
	Warning = Style{FG: 0xf0a040}
	Bad     = Style{FG: 0xf87868}
	Story   = Style{FG: 0xd0b0f8}
)

// shown returns the style as it reaches a terminal.
func (s Style) shown(colour bool) Style {
	if !colour {
		return Style{Bold: s.Bold, Selected: s.Selected}
	}
	if s.FG == 0 {
		s.FG = ink
	}
	if s.BG == 0 {
		s.BG = paper
	}
	s.Selected = false
	return s
}

// appendChange appends the escape sequences that turn the pen into this style.
func (s Style) appendChange(out []byte, pen Style) []byte {
	if s == pen {
		return out
	}
	if s.Bold != pen.Bold || s.Selected != pen.Selected || s.FG == 0 {
		out, pen = append(out, "\x1b[0"...), Style{}
		if s.Bold {
			out = append(out, ";1"...)
		}
		if s.Selected {
			out = append(out, ";7"...)
		}
		out = append(out, 'm')
	}
	if s.FG != pen.FG {
		out = s.FG.appendTo(append(out, "\x1b[38;2"...))
	}
	if s.BG != pen.BG {
		out = s.BG.appendTo(append(out, "\x1b[48;2"...))
	}
	return out
}

func (c Colour) appendTo(out []byte) []byte {
	for shift := 16; shift >= 0; shift -= 8 {
		out = strconv.AppendUint(append(out, ';'), uint64(c>>shift&0xff), 10)
	}
	return append(out, 'm')
}
