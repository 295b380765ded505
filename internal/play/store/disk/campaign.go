package disk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/longodds/longodds/internal/play/store"
)

// A Campaign is a stored campaign that is open for play. It is not safe for
// concurrent use, but any number may be open on one campaign.
type Campaign struct {
	dir     string
	accept  func(store.Save) error
	save    store.Save
	stamp   stamp
	notices []string
	checked int // the command of the furthest checkpoint

	db   *writer     // nil after a failure, so that a retry starts afresh
	file os.FileInfo // what db has open
}

// Open opens a campaign, recovering it from a checkpoint if it is damaged.
func (s Store) Open(name string, accept func(store.Save) error) (store.Campaign, error) {
	dir, err := s.find(name)
	if err != nil {
		return nil, err
	}
	c := &Campaign{dir: dir, accept: accept}
	if err := c.load(); err != nil {
		return nil, err
	}
	if err := c.probe(); err != nil {
		c.disconnect()
		c.notices = append(c.notices, fmt.Sprintf(
			"Nothing can be saved to %s: %v. Put that right, or export the campaign.", c.Path(), explain(err)))
	}
	tidy(s.dir)
	tidy(dir)
	return c, nil
}

// Path returns the campaign's database file.
func (c *Campaign) Path() string { return filepath.Join(c.dir, databaseFile) }

// Save returns the last Save that was read or written.
func (c *Campaign) Save() store.Save { return c.save }

// Notices says, in sentences, what went wrong with the files and what was done about it.
func (c *Campaign) Notices() []string { return c.notices }

// Write stores the Save that follows the current one by one command. Once it
// returns nil, the death of the process cannot lose that Save. Otherwise the
// error is [store.ErrConflict] or [store.ErrNotSaved], and the current Save stays.
func (c *Campaign) Write(next store.Save) error {
	err := c.connect()
	if err == nil {
		c.stamp, err = c.db.write(next, c.stamp)
	}
	if errors.Is(err, store.ErrConflict) {
		return err
	}
	if err != nil {
		c.disconnect()
		return notSaved(c.Path(), err)
	}
	c.save = next
	if next.Seq%flushEvery == 0 {
		c.db.flusher.start(c.Path())
	}
	// The command is safe by now, so it must not fail for want of these two.
	_ = writeProgress(c.dir, next.Seq)
	if next.Seq/checkpointEvery > c.checked/checkpointEvery {
		_ = c.checkpoint()
	}
	return nil
}

// Refresh picks up what another process has stored, and reports whether there was any.
func (c *Campaign) Refresh() (changed bool, err error) {
	var stored stamp
	if err = c.connect(); err == nil {
		stored, err = c.db.readStamp()
	}
	if err == nil && stored == c.stamp {
		return false, nil
	}
	if err != nil {
		c.disconnect()
		if !exists(c.dir) {
			return false, fmt.Errorf("%w: %q has been deleted", store.ErrNotFound, c.save.Name)
		}
		if !isObstacle(err) {
			_ = c.checkpoint() // so that recovery loses nothing that is in memory
		}
	}
	before := c.save.Head
	if err := c.load(); err != nil {
		return false, err
	}
	return c.save.ID != before.ID || c.save.Seq != before.Seq || !c.save.Played.Equal(before.Played), nil
}

// Close leaves a checkpoint of the last command. Nothing is lost without it.
func (c *Campaign) Close() error {
	if c.checked < c.save.Seq && c.connect() == nil {
		if stored, err := c.db.readStamp(); err == nil && stored == c.stamp {
			_ = c.checkpoint() // the database has everything
		}
	}
	if c.db == nil {
		return nil
	}
	db := c.db
	c.db = nil
	return db.Close()
}

func (c *Campaign) load() error {
	err := c.read()
	if errors.Is(err, store.ErrDamaged) {
		c.disconnect()
		return c.recover()
	}
	return err
}

func (c *Campaign) read() error {
	save, stored, err := inspect(c.dir)
	if err != nil {
		return err
	}
	if err := c.accept(save); err != nil {
		return faultOf(c.Path(), err)
	}
	c.save, c.stamp, c.checked = save, stored, lastCheckpoint(c.dir)
	return nil
}

func (c *Campaign) checkpoint() error {
	unlock, err := lock(c.dir)
	if err != nil {
		return err
	}
	defer unlock()
	if err := writeCheckpoint(c.dir, c.save); err != nil {
		return err
	}
	c.checked = c.save.Seq
	return nil
}

// connect makes sure that db is open on the file that is now at the campaign's
// path. Writing to one that was deleted or set aside would succeed, and be lost.
func (c *Campaign) connect() error {
	file, err := os.Stat(c.Path())
	if err != nil || c.db != nil && os.SameFile(file, c.file) {
		return err
	}
	c.disconnect()
	c.file = file
	c.db, err = openWriter(c.Path())
	return err
}

func (c *Campaign) disconnect() {
	if c.db != nil {
		c.db.Close()
		c.db = nil
	}
}

// probe finds out whether a command could be stored, without storing anything.
func (c *Campaign) probe() error {
	if err := c.connect(); err != nil {
		return err
	}
	_, err := c.db.Exec(`UPDATE save SET seq = seq WHERE 0`)
	return err
}
