package garden

import "github.com/longodds/longodds/chance"

// A Find is a number of one item. The zero Find is nothing.
type Find struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// A crop is a line of a table of finds. An item that comes in two amounts has two lines.
type crop struct {
	name   string
	weight int
	most   int // from 1 to this many are found
}

var surface = [...]crop{
	{name: "clove of garlic", weight: 12, most: 2},
	{name: "sprig of wolfsbane", weight: 12, most: 3},
	{name: "handful of spinach leaves", weight: 4, most: 1},
	{name: "apple", weight: 12, most: 5},
	{name: "apple", weight: 9, most: 1},
	{name: "pear", weight: 12, most: 5},
	{name: "pear", weight: 9, most: 1},
	{name: "melon", weight: 12, most: 2},
	{name: "banana", weight: 3, most: 1},
	{name: "pomegranate", weight: 3, most: 1},
	{name: "cloudberry", weight: 24, most: 2},
	{name: "fig", weight: 24, most: 2},
	{name: "dragon fruit", weight: 24, most: 2},
	{name: "champignon", weight: 12, most: 2},
	{name: "champignon", weight: 8, most: 1},
	{name: "penny bun", weight: 12, most: 2},
	{name: "penny bun", weight: 12, most: 1},
	{name: "chanterelle", weight: 12, most: 2},
	{name: "chanterelle", weight: 12, most: 1},
	{name: "healing mushroom", weight: 24, most: 2},
	{name: "mana mushroom", weight: 12, most: 2},
	{name: "death cap", weight: 12, most: 2},
	{name: "fly agaric", weight: 12, most: 2},
	{name: "oracular toadstool", weight: 12, most: 2},
	{name: "panther cap", weight: 12, most: 1},
}

// HasFind rolls whether a cell of grass hides something on its surface. A search always finds it.
func HasFind(src *chance.Source) bool { return src.Chance(1, 5) }

// Forage rolls what is on the surface of a cell that has something.
func Forage(src *chance.Source) Find {
	var weights [len(surface)]int
	for i := range surface {
		weights[i] = surface[i].weight
	}
	c := surface[src.Pick(weights[:]...)]
	return Find{Name: c.name, Count: src.Roll(chance.D(1, c.most))}
}

// HasRoot rolls whether a cell of grass has something buried in it. Only digging finds it.
func HasRoot(src *chance.Source) bool { return src.Chance(1, 6) }

// Root rolls what is buried in a cell that has something.
func Root(src *chance.Source) Find {
	switch src.Pick(3, 2, 1) {
	case 0:
		return Find{Name: "carrot", Count: src.Roll(chance.D(1, 3))}
	case 1:
		return Find{Name: "ginseng root", Count: 1 + src.Pick(8, 6, 1)}
	}
	return Find{Name: "mandrake root", Count: 1 + src.Pick(4, 1)}
}
