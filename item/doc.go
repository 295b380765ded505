// Package item holds GnollHack's catalogue of things and one value for any item.
//
// The catalogue has three tables: each [Type] (a long sword, a potion of healing),
// each [Affix] (vampiric, of speed) and each [Artifact] (Excalibur). Entries are
// found by name in constant time, are shared, and must not be changed.
//
// An [Item] is one stack of one type with all its facets. It is a plain comparable
// value that refers to the catalogue by name, so it can be a map key, the outcome
// of a rule, or part of a saved game.
//
// The package says what an item is. What it does is up to the game that uses it.
//
// The catalogue's figures come from GnollHack
// (https://github.com/hyvanmielenpelit/GnollHack).
package item
