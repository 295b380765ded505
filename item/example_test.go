package item_test

import (
	"fmt"

	"github.com/longodds/longodds/item"
)

func ExampleItem() {
	sword := item.TypeNamed("long sword").New().WithMaterial(item.Silver)
	sword.Beatitude, sword.Enchantment, sword.Suffix = item.Blessed, 2, "of speed"
	fmt.Println(sword)

	// Someone who has not identified it sees less.
	sword.Beatitude, sword.Enchantment, sword.Suffix = "", 0, ""
	fmt.Println(sword)
	// Output:
	// a blessed +2 silver long sword of speed
	// a silver long sword
}

func ExampleAffix_Fits() {
	sharpness := item.AffixNamed("of sharpness")
	for _, name := range []string{"katana", "mace"} {
		fmt.Println(name, sharpness.Fits(item.TypeNamed(name), item.Normal))
	}
	// Output:
	// katana true
	// mace false
}
