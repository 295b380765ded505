package disk

import (
	"os"
	"sync"
)

// flushEvery is about an eighth of the commands that fill SQLite's log.
const flushEvery = 6

// A flusher sends the write-ahead log to the disk in the background. SQLite waits for
// the disk whenever its log is full, and a command would otherwise wait for all eight megabytes.
// Nothing depends on it, so its failures are left for SQLite to meet.
type flusher struct{ busy sync.Mutex }

// start does nothing while an earlier flush is in hand.
func (f *flusher) start(database string) {
	if !f.busy.TryLock() {
		return
	}
	go func() {
		defer f.busy.Unlock()
		// Closing a file drops the process's locks on it, but SQLite takes none on this one.
		if log, err := os.OpenFile(database+"-wal", os.O_WRONLY, 0); err == nil {
			_ = log.Sync()
			log.Close()
		}
	}()
}

// wait returns once no file is open for a flush.
func (f *flusher) wait() {
	f.busy.Lock()
	defer f.busy.Unlock()
}
