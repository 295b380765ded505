package wizardry

import "github.com/longodds/longodds/chance"

// An Ancestor is a character who takes the rite of passage.
type Ancestor struct {
	Class        Class
	Attributes   Attributes
	MageSpells   int // how many are known
	PriestSpells int
	Gold         int
}

// An Heir comes out of the rite at level 1, with the ancestor's race and class, no
// experience, no gear, and only the class's [StartingSpells].
type Heir struct {
	Attributes Attributes
	HP         int
	Age        int
	Gold       int
}

// Rite performs the rite of passage. To solve one attribute, use [RiteAttribute].
func Rite(src *chance.Source, from Ancestor) Heir {
	heir := Heir{HP: from.Class.facts().riteHP, Age: 20 * WeeksPerYear, Gold: min(from.Gold, 500)}
	for a := range heir.Attributes {
		heir.Attributes[a] = RiteAttribute(src, from, Attribute(a))
	}
	return heir
}

// RiteAttribute rolls one of an heir's attributes.
func RiteAttribute(src *chance.Source, from Ancestor, a Attribute) int {
	value := from.Attributes[attributeNames.Must(a)] + src.Roll(chance.D(1, 7).Plus(-4))
	switch a {
	case IQ:
		value += from.MageSpells / 7
	case Piety:
		value += (from.PriestSpells + 1) / 10
	case from.Class.facts().riteGift:
		value += 2
	}
	return clamp(value, MinAttribute, MaxAttribute)
}
