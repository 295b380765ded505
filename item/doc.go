// Package item holds GnollHack's catalogue of things and one value for any item.
//
// The catalogue has three tables: each [Type] (a long sword, a potion of healing),
// each [Affix] (vampiric, of speed) and each [Artifact] (Excalibur). Entries are
// found by name in constant time, with [TypeNamed], [AffixNamed] and [ArtifactNamed].
// They are shared by the whole program, and must not be changed.
//
// An [Item] is one stack of one type with all its facets. It is a plain comparable
// value that refers to the catalogue by name, so it can be a map key, the outcome
// of a rule, or part of a saved game. Start from [Type.New], and set what differs:
//
//	sword := item.TypeNamed("long sword").New()
//	sword.Beatitude, sword.Enchantment = item.Blessed, 2
//	fmt.Println(sword) // a blessed +2 long sword
//
// Nothing stops a facet that does not suit the type. [Item.TakesQuality] and its like
// say what GnollHack allows, and [Item.Validate] checks an item that was read from a file.
//
// The package says what an item is. What it does is up to the game that uses it.
//
// The catalogue's figures come from GnollHack
// (https://github.com/hyvanmielenpelit/GnollHack).
package item
