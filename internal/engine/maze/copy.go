package maze

import "slices"

// Clone returns a floor that can be changed without changing this one.
func (f *Floor) Clone() *Floor {
	clone := new(Floor)
	clone.CopyFrom(f)
	return clone
}

// CopyFrom makes the floor equal to another. Where the two have the same shape it does so
// in place, so that pointers to its rooms, its garden and its plots stay good.
func (f *Floor) CopyFrom(other *Floor) {
	f.Number, f.cells, f.rows = other.Number, other.cells, other.rows
	f.Rooms, f.Teleports = append(f.Rooms[:0], other.Rooms...), append(f.Teleports[:0], other.Teleports...)
	if other.Garden == nil {
		f.Garden = nil
		return
	}
	if f.Garden == nil {
		f.Garden = new(Garden)
	}
	plots := f.Garden.Plots[:0]
	plots = append(plots, other.Garden.Plots...)
	*f.Garden = *other.Garden
	f.Garden.Plots = plots
}

// Equal reports whether two floors would be stored alike.
func (f *Floor) Equal(other *Floor) bool {
	return f.Number == other.Number && f.cells == other.cells && slices.Equal(f.Rooms, other.Rooms) &&
		slices.Equal(f.Teleports, other.Teleports) && f.Garden.equal(other.Garden)
}

func (g *Garden) equal(other *Garden) bool {
	if g == nil || other == nil {
		return g == other
	}
	return g.Rect == other.Rect && g.Band == other.Band && g.Gardener == other.Gardener && slices.Equal(g.Plots, other.Plots)
}

// Forget takes from the floor what the party has not found and has no reason to expect:
// hazards, secret doors, and fights in rooms that it has not listened at.
func (f *Floor) Forget() {
	for i := range f.cells {
		c := &f.cells[i]
		if c.feature.concealed() {
			c.feature = c.knownFeature()
		}
		// Every inner edge is the east or the south of some cell.
		if c.edges[East] == HiddenDoor {
			f.setEdge(Side{pointAt(i), East}, Wall)
		}
		if c.edges[South] == HiddenDoor {
			f.setEdge(Side{pointAt(i), South}, Wall)
		}
	}
	for i := range f.Rooms {
		if r := &f.Rooms[i]; r.Waiting() && !f.Heard(r) {
			r.Win()
		}
	}
}
