package session

import (
	"errors"
	"fmt"
	"slices"

	"github.com/longodds/longodds/internal/base/safe"
	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/game"
	"github.com/longodds/longodds/internal/play/store"
	"github.com/longodds/longodds/internal/view"
)

// do applies a command and stores it, or leaves everything as it was.
func (s *Session) do(command game.Command) (view.Reply, error) {
	// A server outlives a panic, and must not go on to store half a command.
	undo := s.stored != nil
	defer func() {
		if undo {
			s.undo()
		}
	}()
	result, err := s.game.Do(command)
	if err != nil {
		undo = false
		return view.Reply{}, err
	}
	events := result.Events()
	s.view = nil
	if s.stored != nil {
		err = s.keep(result.Command, events)
		undo = false
		if err != nil {
			return view.Reply{}, s.failed(err)
		}
	}
	s.log = s.log.with(events)
	return s.reply(events), nil
}

// keep stores the game as it stands after a command.
func (s *Session) keep(command game.Command, events []view.Event) error {
	save, err := followingSave(s.stored.Save(), s.game, s.present(), command, events)
	if err != nil {
		return err
	}
	ended := !save.Won.Equal(s.stored.Save().Won) || slices.ContainsFunc(events, func(e view.Event) bool { return e.Kind == string(event.Wipe) })
	if err := s.stored.Write(save); err != nil {
		return err
	}
	if ended {
		s.honour()
	}
	return nil
}

// failed takes back a command that could not be stored, and says why.
func (s *Session) failed(err error) error {
	s.undo()
	if errors.Is(err, ErrConflict) {
		if _, err = s.refresh(); err == nil {
			return s.conflict()
		}
	}
	return stuck(err)
}

// undo goes back to the last stored state.
func (s *Session) undo() {
	if err := s.adopt(s.stored.Save()); err != nil {
		panic(fmt.Sprintf("session: the game cannot load its own snapshot: %v", err))
	}
}

// adopt makes a Save the session's state, if it is sound.
func (s *Session) adopt(save store.Save) error {
	g, log, err := restore(save)
	if err != nil {
		return err
	}
	name := save.Name // or the function would keep the whole Save
	g.Recall(func(search string) []game.Estate { return s.library.estates(search, name) })
	s.game, s.view, s.log = g, nil, log
	return nil
}

func (s *Session) refresh() (changed bool, err error) {
	if s.stored == nil {
		return false, nil
	}
	if changed, err = s.stored.Refresh(); err != nil {
		s.undo() // a recovery may have adopted a checkpoint before it failed
	}
	s.hear()
	return changed, err
}

// hear takes in the store's new notices.
func (s *Session) hear() {
	for _, notice := range s.stored.Notices()[s.heard:] {
		s.notices = append(s.notices, safe.Line(notice))
		s.heard++
	}
}

func (s *Session) conflict() error {
	return fmt.Errorf("%w: it was played elsewhere and is now at command %d, so nothing was done", ErrConflict, s.game.Seq())
}

// stuck words whatever keeps a command from being stored.
func stuck(err error) error {
	if !errors.Is(err, ErrNotSaved) {
		err = fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return fmt.Errorf("%w; nothing was done, and you can try again or export the campaign", err)
}
