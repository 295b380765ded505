package bot

import (
	"strings"

	"github.com/longodds/longodds/internal/view"
)

// mostClues is how many opinions the bot seeks on one chest.
const mostClues = 3

// atChest gathers clues until one way in is safe enough, and then takes the safest.
func (b *Bot) atChest() plan {
	if !b.offered("open") {
		return plan{"wait"}
	}
	if health(b.weakest()) < tastes().Nerve.Heal && b.offered("heal") && b.once("heal", 0) {
		return plan{"heal"}
	}
	if b.offered("inspect") && b.once("inspect", 0) {
		return plan{"inspect"}
	}
	best, safety := "open", b.chance("open")
	if disarm := b.prefixed("disarm:"); disarm != nil {
		if p := b.chance(disarm.ID); p > safety {
			best, safety = disarm.ID, p
		}
	}
	for n := 1; n < mostClues && safety < tastes().Nerve.Chest; n++ {
		if calfo := b.prefixed("cast:calfo:"); calfo != nil && b.once("calfo", n) {
			return plan{calfo.ID}
		}
	}
	if safety < tastes().Nerve.Chest && health(b.weakest()) < tastes().Nerve.Health {
		return plan{"leave"}
	}
	return plan{best}
}

// prefixed returns the first action whose id starts in some way, or nil.
func (b *Bot) prefixed(prefix string) *view.Action {
	for i := range b.v.Actions {
		if strings.HasPrefix(b.v.Actions[i].ID, prefix) {
			return &b.v.Actions[i]
		}
	}
	return nil
}
