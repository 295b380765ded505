package content

import (
	"fmt"

	"github.com/longodds/longodds/internal/view"
)

// Looks are what a monster is called until it is identified.
type Looks struct {
	One  string `toml:"one"`
	Many string `toml:"many"`
}

var families = table("families", func(looks *map[view.Family]Looks) error {
	for _, family := range view.Families {
		if (*looks)[family].One == "" || (*looks)[family].Many == "" {
			return fmt.Errorf("the family %q has no looks", family)
		}
	}
	return nil
})

// Looks returns what the species is called until it is identified.
func (s *Species) Looks() Looks { return (*families())[s.Family] }
