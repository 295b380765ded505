package item_test

import (
	"encoding/json"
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

func ExampleTypes() {
	for t := range item.Types() {
		if t.Class == item.Armor && t.Traits.Has(item.Elven) && t.Traits.Has(item.Boots) {
			fmt.Println(t.Title())
		}
	}
	// Output:
	// Galadhrim boots
	// elven boots
}

func ExampleItem_Validate() {
	var it item.Item
	if err := json.Unmarshal([]byte(`{"type": "long sword", "quantity": 3, "beatitude": "cursed"}`), &it); err != nil {
		panic(err)
	}
	fmt.Println(it.Validate())
	// Output: long sword: quantity is 3, but it does not stack
}
