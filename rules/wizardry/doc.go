// Package wizardry holds the rules of Wizardry III: Legacy of Llylgamyn, each as a
// small pure function that can be rolled or solved exactly.
//
// A rule takes a [chance.Source] and plain facts, and returns a plain value. It
// changes nothing: applying the result is the caller's job.
//
//	asleep := wizardry.Katino(src, 3, 2, true)
//
// Give the same function to [chance.Solve] for its odds. Rolling allocates nothing.
//
// The package has no bestiary, spell list or treasure, so it suits any dungeon.
// Floors and monster groups are numbered from 1, and places in a party or a group
// from 0. A monster's level is its number of hit dice. Lower armour class (AC) is
// better. Ages are in weeks. The original's off-by-ones are kept.
//
// What Wizardry III changed comes from Data Driven Gamer's article "The new
// mechanics of Wizardry III". The other rules are Wizardry I's, from Thomas William
// Ewers' reconstruction as kept by Snafaru, and the tables are from ericvanheest's
// WhereAreWe. docs/rules/wizardry.md lists what those sources leave open.
package wizardry
