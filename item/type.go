package item

import (
	"slices"

	"github.com/longodds/longodds/chance"
)

// A Class is a broad kind of item.
type Class string

// The classes.
const (
	Weapon        Class = "weapon"
	Armor         Class = "armor"
	Ring          Class = "ring"
	Amulet        Class = "amulet"
	Miscellaneous Class = "miscellaneous"
	Tool          Class = "tool"
	Food          Class = "food"
	Potion        Class = "potion"
	Scroll        Class = "scroll"
	Spellbook     Class = "spellbook"
	Wand          Class = "wand"
	Coin          Class = "coin"
	Gem           Class = "gem"
	LargeStone    Class = "large stone"
	IronBall      Class = "iron ball"
	Chain         Class = "chain"
	Venom         Class = "venom"
	Reagent       Class = "reagent"
	Art           Class = "art"
)

// A Stack says how items of a type pile up.
type Stack string

// The kinds of stack. Only a [Single] item never shares a stack; the rest differ in
// how many of them a wish can bring.
const (
	Single      Stack = "single"
	Stackable   Stack = "stackable"
	AmmoStack   Stack = "ammo"
	CandleStack Stack = "candle"
	GemStack    Stack = "gem"
	GoldStack   Stack = "gold"
)

// A Birth is what is special about a type when it is made at random.
type Birth string

// The births. Most types have the zero value.
const (
	BornBlessed      Birth = "blessed"
	BornCursed       Birth = "cursed"
	BornMostlyCursed Birth = "mostly cursed"
	BornDeathMagical Birth = "death-magical"
)

// A QualityGroup says how readily a type takes a quality. The zero value takes none.
type QualityGroup string

// The quality groups.
const (
	WeaponQuality   QualityGroup = "weapon"
	StandardQuality QualityGroup = "standard"
	DoubleQuality   QualityGroup = "double"
	WandQuality     QualityGroup = "wand"
)

// A Wishability says what comes of wishing for a type.
type Wishability string

// The answers to a wish for a type.
const (
	Wishable     Wishability = "yes"
	Unwishable   Wishability = "refused"
	ArtifactOnly Wishability = "artifact only" // refused unless its artifact is named
	Replaced     Wishability = "replaced"      // something lesser comes instead
)

// A Type is one row of the catalogue. It is shared by the whole program, with its
// Accepts: never change either. Keep a game's own figures in a table keyed by Name.
type Type struct {
	Name       string // in lower case, such as "potion of healing"
	Class      Class
	Subtype    string // a kind of weapon or tool, or an armor slot; may be empty
	Appearance string // its unidentified look; empty if it has none or each game shuffles it
	Traits     Traits
	Stack      Stack
	Born       Birth

	Material Material   // its usual material, or "varies" if each game shuffles it
	Accepts  []Material // other materials that it can be made of

	DamageSmall, DamageLarge chance.Dice // against small and large foes
	Armor                    int         // points of protection
	Hands                    int         // hands needed to wield it, or 0

	Price     int // in gold
	Weight    int // in ounces
	Frequency int // its share in 1,000 among random items of its class

	QualityGroup   QualityGroup
	EnchantGroup   string      // the types that enchant alike, such as "two-handed"; empty if it takes no enchantment
	SafeEnchant    int         // the highest safe enchantment in its usual material
	NaturalCharges chance.Dice // the charges of a new one
	MaxCharges     int         // 0 if it holds none

	Elemental  bool // it can be freezing, flaming or electrified
	Poisonable bool
	Cursable   bool
	Affixable  bool

	Wish    Wishability
	Becomes string // the type that replaces it in a wish, where that is always the same

	naturalStack func(*chance.Source) int
	percent      map[Material]int // for accepted materials that do not always take
	barred       []Quality
	deathMagical materialRule
	proofable    materialRule
}

// A materialRule holds in every material or in those listed.
type materialRule struct {
	always bool
	only   []Material
}

func (r materialRule) holds(m Material) bool { return r.always || slices.Contains(r.only, m) }

// Enchantable reports whether the type can be other than +0.
func (t *Type) Enchantable() bool { return t.EnchantGroup != "" }

// NaturalStack rolls the size of a stack that is made with no size in mind.
func (t *Type) NaturalStack(src *chance.Source) int {
	if t.naturalStack == nil { // not one of the catalogue's
		return 1
	}
	return t.naturalStack(src)
}

// MaterialPercent returns how many times in 100 the type takes the material when
// asked to: 100 for its usual one and most that it accepts, and 0 for the rest.
func (t *Type) MaterialPercent(m Material) int {
	if percent, ok := t.percent[m]; ok {
		return percent
	}
	if m == t.Material || slices.Contains(t.Accepts, m) {
		return 100
	}
	return 0
}

// Pair reports whether one item of the type is a pair, as boots and lenses are.
func (t *Type) Pair() bool {
	switch t.Subtype {
	case "boots", "gloves", "bracers", "eyeglasses", "earrings", "wings":
		return true
	}
	return false
}
