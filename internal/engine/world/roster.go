package world

import (
	"slices"
	"strconv"
	"strings"

	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/rules/wizardry"
)

// Everyone returns all the campaign's characters, wherever they are.
func (w *World) Everyone() party.Party {
	all := slices.Concat(w.Party, w.Roster, w.Carried)
	for _, body := range w.Fallen {
		all = append(all, body.Character)
	}
	return all
}

// NamesMember reports whether a menu is about someone in the party.
func NamesMember(w *World, s OpenMenu) bool { return w.Party.Member(s.Member) != nil }

// SetMarchingOrder makes the party's present order its marching order.
func (w *World) SetMarchingOrder() {
	for i, c := range w.Party {
		c.Rank = i + 1
	}
}

// Seat brings a character from the roster into the party.
func (w *World) Seat(c *party.Character) {
	w.Roster, w.Party = Without(w.Roster, c), append(w.Party, c)
	c.Tell(&w.Log, event.Event{Kind: event.Muster, Line: "{who} joins the party."})
}

// Enrol gives a new character an id and an outfit, and a place in the party if there is one.
func (w *World) Enrol(c *party.Character, outfit gear.Rank) {
	w.LastID++
	c.ID, c.Name = w.LastID, w.unusedName(c.Name)
	if outfit != "" {
		c.Pack = w.Lore.StartingPack(c.Wearer(), outfit)
	}
	// Recruits are free and endless, so their gear has no price, and they bring nothing that
	// could be used up. The first party's is its own.
	if c.ID > len(w.Company().Members) {
		for _, t := range slices.Clone(c.Pack.Things()) {
			if t.Issued = true; t.Worn() == "" && t.Slot() != gear.Quiver {
				c.Pack.Remove(t)
			}
		}
	}
	c.Mend(c.Hurt())
	if !w.Party.Welcomes(c) {
		w.Roster = append(w.Roster, c)
		return
	}
	w.Party = append(w.Party, c)
	w.SetMarchingOrder()
}

// NameTaken reports whether any character of the campaign has a name.
func (w *World) NameTaken(name string) bool { return anyNamed(w.Everyone(), name) }

func anyNamed(p party.Party, name string) bool {
	return p.First(func(c *party.Character) bool { return c.Name == name }) != nil
}

// unusedName numbers a name if somebody already has it. After "Brand 2" comes "Brand 3".
func (w *World) unusedName(name string) string {
	stem := []rune(name)
	if bare, numbered := strings.CutSuffix(strings.TrimRight(name, "0123456789"), " "); numbered {
		stem = []rune(bare)
	}
	everyone := w.Everyone()
	for n := 2; anyNamed(everyone, name); n++ {
		suffix := " " + strconv.Itoa(n)
		name = strings.TrimSpace(string(stem[:min(len(stem), party.MaxName-len(suffix))])) + suffix
	}
	return name
}

// BenchTheUnfit takes anyone who is not OK out of a party that is in town.
func (w *World) BenchTheUnfit() {
	for _, c := range w.Party {
		c.Held = 0 // in town, time is no object
		if c.Status != wizardry.OK {
			w.Bench(c)
			if c.Status != wizardry.Lost {
				c.Tell(&w.Log, event.Event{Kind: event.Muster, Line: "{who} is taken to the temple."})
			}
			w.BenchTheUnfit()
			return
		}
	}
}

// Bench moves a member from the party to the roster.
func (w *World) Bench(c *party.Character) {
	w.Party, w.Roster = Without(w.Party, c), append(w.Roster, c)
}

// Without removes a character from a list, in place.
func Without(p party.Party, c *party.Character) party.Party {
	return slices.DeleteFunc(p, func(member *party.Character) bool { return member == c })
}

// Names lists some characters' names.
func Names(p party.Party) []string {
	list := make([]string, len(p))
	for i, c := range p {
		list[i] = c.Name
	}
	return list
}
