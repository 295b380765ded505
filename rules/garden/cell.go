package garden

import "github.com/longodds/longodds/chance"

// A Site is what is known of a cell before it is settled.
type Site struct {
	Band    Band
	Statues bool // the garden's toss of [HasStatues]
	// TreeFits is whether the eight cells around have no door and no tree. Trees that
	// never touch cannot cut a room in two.
	TreeFits bool
}

// A Cell holds either a tree or grass. Grass may have a find, a root, and one statue or sleeper.
type Cell struct {
	Tree    Tree     `json:"tree,omitzero"`
	Find    Find     `json:"find,omitzero"`
	Root    Find     `json:"root,omitzero"`
	Statue  Creature `json:"statue,omitzero"`
	Sleeper Creature `json:"sleeper,omitzero"`
}

// HasTree reports whether a tree fills the cell.
func (c Cell) HasTree() bool { return c.Tree.Species != NoTree }

// RollCell settles one cell of a new garden. GnollHack takes them column by column.
func RollCell(src *chance.Source, site Site) Cell {
	if site.TreeFits && src.Chance(1, 3) {
		return Cell{Tree: RollTree(src, RollSpecies(src))}
	}
	var c Cell
	if HasRoot(src) {
		c.Root = Root(src)
	}
	if HasFind(src) {
		c.Find = Forage(src)
	}
	if site.Statues && src.Chance(1, 8) {
		c.Statue = Statue(src, site.Band)
	} else if src.Chance(1, 8) {
		c.Sleeper = Monster(src, site.Band)
	}
	return c
}
