// Package garden holds the rules of GnollHack's gardens, each as a pure function that
// can be rolled or solved exactly.
//
// A garden is a room with one door. [HasStatues] is tossed once for it, and [RollCell]
// then settles each cell: a [Tree], or grass that may hide a find and a root and hold a
// statue or a sleeping monster. Afterwards a visitor may [Kick] or [Fell] a tree, search
// or dig the grass, and wake what sleeps there.
//
// Rules take the true facts and change nothing. To give the odds as a visitor sees them,
// draw each hidden fact from the rule that made it, inside the rule to be solved:
// [HasHive], [Species.Stock], [HasFind] and [HasRoot]. Finds, fruit and hats are named as
// in package item.
//
// A rule that looks up a [Band] or a [Species] panics if the value is none of the constants.
//
// The figures are from the GnollHack project. Where its wiki and its source
// differ, these rules follow the wiki. docs/rules/garden.md lists those places.
package garden
