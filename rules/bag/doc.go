// Package bag holds the rules of NetHack's bag of tricks under the Bag of Tricks
// Enhancement Patch 1.3, each as a pure function that can be rolled or solved exactly.
//
// A charged bag is applied with [Apply], which spends a charge on one of nine tricks.
// A spent one is a container, with the dangers of a bag of holding: see [Devoured] and
// [Explodes]. [Recharge] makes it a bag of tricks again.
//
// A bag is an [item.Item], of which the rules read only the beatitude, the charges and
// whether it has been recharged. No rule changes anything: applying the result, and
// keeping the bag's contents, is the caller's job. So is spending the charge: Apply
// does not ask whether there is one. A count below 0 is taken as 0, and a beatitude
// that is neither blessed nor cursed as uncursed.
//
// The patch is by Nephi. Where its page is silent, the rules are those of NetHack 3.4.3
// by the NetHack DevTeam, and of UnNetHack's merge of the patch. docs/rules/bag.md lists
// those places.
package bag
