package save

import (
	"errors"
	"fmt"
	"slices"

	"github.com/longodds/longodds/internal/base/bounds"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/maze"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/rules/wizardry"
)

// maxSteps is deeper than any menu goes.
const maxSteps = 16

// Check reports anything in a state that has been read that could crash or strand the game.
func Check(w *world.World) error {
	if err := checkFit(w); err != nil {
		return mismatch(err)
	}
	if err := w.Options.Check(); err != nil {
		return nonsense(err)
	}
	for _, check := range []func(*world.World) error{checkCounters, checkTexts, checkAnnals, checkFloors, checkCharacters, checkThings, checkForay, checkDare} {
		if err := check(w); err != nil {
			return nonsense(err)
		}
	}
	return nil
}

// checkFit makes the checks that other content could fail.
func checkFit(w *world.World) error {
	if err := w.Options.Fit(w.Content); err != nil {
		return err
	}
	if err := checkQuest(w); err != nil {
		return err
	}
	for i, f := range w.Floors {
		if err := f.Maze.Check(w.Content.Floors[i].Layout); err != nil {
			return err
		}
	}
	for _, t := range w.Things() {
		if err := t.Check(); err != nil {
			return err
		}
	}
	return w.Lore.Check()
}

func checkCounters(w *world.World) error {
	switch {
	case !bounds.Within(0, bounds.Vast, w.Seq, w.Turn, w.LastID, w.Lore.LastID, w.Gold, w.Inherited, w.Wishes, w.Light, w.Insight, w.Streak, w.Kills, w.Deaths, w.Wipes),
		!bounds.Within(-world.MaxLuck, world.MaxLuck, w.Luck), w.Waves < 0, w.Paid < 0,
		len(w.Menus) > maxSteps:
		return errors.New("a counter is out of range")
	}
	return nil
}

func checkFloors(w *world.World) error {
	for i, f := range w.Floors {
		if f.Maze.Number != i+1 {
			return fmt.Errorf("floor %d is missing", i+1)
		}
		_, hasLift := f.Maze.Locate(maze.Lift)
		if f.LiftOpen && !hasLift ||
			slices.ContainsFunc(f.Heaps, func(h *world.Heap) bool { return !h.At.Inside() || len(h.Things) == 0 }) ||
			slices.ContainsFunc(f.Clouds, func(c world.Cloud) bool { return !c.At.Inside() || !bounds.Within(1, bounds.Vast, c.Turns) }) {
			return fmt.Errorf("floor %d has a lift, a heap or a cloud that cannot be", i+1)
		}
	}
	return nil
}

func checkCharacters(w *world.World) error {
	seen := map[int]bool{}
	for _, c := range w.Everyone() {
		if err := c.Check(); err != nil {
			return err
		}
		if seen[c.ID] || c.ID > w.LastID {
			return fmt.Errorf("%s's id is not their own", c.Name)
		}
		seen[c.ID] = true
	}
	switch {
	case len(w.Party) > wizardry.PartySize:
		return errors.New("the party is too large")
	case slices.ContainsFunc(w.Fallen, func(b world.Body) bool { return !bounds.Within(1, len(w.Floors), b.Place.Floor) || !b.Place.Inside() }):
		return errors.New("a body lies outside the maze")
	}
	return nil
}

func checkThings(w *world.World) error {
	seen := map[int]bool{}
	for t := range gear.Walk(w.Things()...) {
		if seen[t.ID] || t.ID > w.Lore.LastID {
			return fmt.Errorf("the id of item %d is not its own", t.ID)
		}
		seen[t.ID] = true
	}
	return nil
}

func checkForay(w *world.World) error {
	switch {
	case !bounds.Within(0, len(w.Floors), w.At.Floor) || !bounds.Within(int(maze.North), int(maze.West), int(w.Facing)):
		return errors.New("the party is nowhere")
	case !w.Below() && (w.Fight != nil || w.Chest != nil), w.Fight != nil && w.Chest != nil:
		return errors.New("a fight or a chest is out of place")
	case !w.Below():
		return nil
	case !w.Maze().CanStand(w.At.Point) || !w.From.Inside() || w.Party.Beaten():
		return errors.New("the party cannot be where it is")
	case w.Chest != nil:
		return checkChest(w.Chest)
	case w.Fight == nil:
		return nil
	}
	if err := w.Fight.Check(w.Party); err != nil {
		return err
	}
	if !w.Meeting() && w.Battle().Awaited() == nil {
		return errors.New("the fight waits for nobody")
	}
	return nil
}

func checkChest(c *world.Chest) error {
	if !bounds.Within(0, bounds.Vast, c.Gold) || len(c.Clues) > world.MaxClues ||
		slices.ContainsFunc(c.Clues, func(clue world.Clue) bool { return !bounds.Within(0, wizardry.MaxAttribute, clue.Agility) }) {
		return errors.New("the chest's gold or clues are out of range")
	}
	return nil
}
