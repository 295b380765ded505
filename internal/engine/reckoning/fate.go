package reckoning

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/longodds/longodds/internal/engine/party"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/internal/view"
	"github.com/longodds/longodds/rules/wizardry"
)

// retired is the status of someone who left the campaign alive.
const retired = "retired"

// fates tells what became of everyone, in the order in which they joined.
func fates(w *world.World) []view.Fate {
	everyone := w.Everyone()
	all := make([]view.Fate, 0, len(everyone)+len(w.Departed))
	add := func(f view.Fate, status wizardry.Status, end string) {
		death := w.DeathOf(f.Member)
		f.Deaths, f.Floor, f.Cause = death.Times, cmp.Or(death.Floor, f.Floor), death.Cause.String()
		f.Text = story(w, f, status.Alive(), end)
		all = append(all, f)
	}
	for _, c := range everyone {
		f := view.Fate{Member: c.ID, Name: c.Name, Class: c.Class.String(), Level: c.Level, Status: c.Status.String()}
		if i := slices.IndexFunc(w.Fallen, func(b world.Body) bool { return b.Character == c }); i >= 0 {
			f.Floor = w.Fallen[i].Place.Floor
			add(f, c.Status, "lies below")
		} else {
			add(f, c.Status, standing(w, c))
		}
	}
	for _, gone := range w.Departed {
		f := view.Fate{Member: gone.Member, Name: gone.Name, Class: gone.Class.String(), Level: gone.Level, Status: gone.Status.String()}
		end := "is lost for ever"
		if gone.Status.Alive() {
			f.Status, end = retired, "left the town"
		}
		add(f, gone.Status, end)
	}
	slices.SortFunc(all, func(a, b view.Fate) int { return a.Member - b.Member })
	return all
}

// standing says where a character is who does not lie in the maze.
func standing(w *world.World, c *party.Character) string {
	marching := slices.Contains(w.Party, c)
	switch {
	case c.Status == wizardry.Lost:
		return "is lost for ever"
	case c.Status != wizardry.OK && slices.Contains(w.Roster, c):
		return "waits in the temple"
	case !c.Alive():
		return "is being carried home"
	case marching && w.Won:
		return "came home"
	case marching:
		return "still stands"
	}
	return "waits at the tavern"
}

// story words a fate, to follow the name.
func story(w *world.World, f view.Fate, alive bool, end string) string {
	where := w.Whereabouts(world.Place{Floor: f.Floor})
	if f.Cause != "" {
		where = " to " + f.Cause + where
	}
	switch {
	case !alive && where == "":
		return end
	case !alive:
		return "fell" + where + ", and " + end
	case f.Deaths == 1:
		return end + ", having fallen once," + where
	case f.Deaths == 2:
		return end + ", having fallen twice, last" + where
	case f.Deaths > 2:
		return end + ", having fallen " + strconv.Itoa(f.Deaths) + " times, last" + where
	case !w.Partial && w.Won:
		return end + ", and never fell"
	}
	return end
}
