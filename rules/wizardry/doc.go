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
// # Where to look
//
//   - Making characters: [BonusPoints], [StartingHP], [Class.Accepts], [Rite].
//   - Gaining levels: [XPForLevel], [GrowHP], [GrowAttribute], [LearnsSpell].
//   - Meeting monsters: [StepEncounter], [PartnerJoins], [RollSurprise], [Friendly].
//   - The party's round: [Initiative], [Fight], [Dispels], [Runs], [SpellDamage], and
//     spells by name, such as [Katino] and [Mahaman].
//   - The monsters' round: [ChooseAction], [Melee], [Breath], [MonsterSpell].
//   - Chests: [Inspect], [Disarm], [TrapHarm].
//   - Poison, death and the town: [Tick], [Temple], [Kadorto], [InnRoom].
//
// # Units and limits
//
// The package has no bestiary, spell list or treasure, so it suits any dungeon.
// Floors and monster groups are numbered from 1, and places in a party or a group
// from 0. A monster's level is its number of hit dice. Lower armour class (AC) is
// better. Ages are in weeks. The original's off-by-ones are kept.
//
// A number that play never reaches, such as level 0 or 1,000, goes through the same
// formula, and a chance past 0 or 1 is never or always. Keep numbers within a million
// of 0, so that no formula overflows. A rule that looks up a [Class], a [Trap] or the
// like panics if the value is none of the constants.
//
// What Wizardry III changed comes from Data Driven Gamer's article "The new
// mechanics of Wizardry III". The other rules are Wizardry I's, from Thomas William
// Ewers' reconstruction as kept by Snafaru, and the tables are from ericvanheest's
// WhereAreWe. docs/rules/wizardry.md lists what those sources leave open.
package wizardry
