package disk

import (
	"database/sql"
	"encoding/json"

	"github.com/longodds/longodds/internal/play/store"
)

// A writer is a database with the two statements that every command needs. Parsing
// them afresh would take a tenth of the command's time.
type writer struct {
	*sql.DB
	stamp, update *sql.Stmt
	flusher       flusher
}

// prepare returns a writer, whose statements are closed with the database.
func prepare(db *sql.DB) (w *writer, err error) {
	w = &writer{DB: db}
	if w.stamp, err = db.Prepare(`SELECT seq, sum FROM save`); err != nil {
		return nil, err
	}
	// Bytes are cast, since making strings of them would copy them once more.
	w.update, err = db.Prepare(`
		UPDATE save SET seq = ?, sum = ?, head = CAST(? AS TEXT), snapshot = CAST(? AS TEXT),
			events = ifnull(CAST(? AS TEXT), ''), commands = ifnull(CAST(? AS TEXT), '')
		WHERE seq = ? AND sum = ?`)
	return w, err
}

func openWriter(path string) (*writer, error) {
	db, err := openDatabase(path, writing)
	if err != nil {
		return nil, err
	}
	w, err := prepare(db)
	if err != nil {
		db.Close()
		return nil, err
	}
	return w, nil
}

// Close closes the database. Windows could not remove a log that was being flushed.
func (w *writer) Close() error {
	w.flusher.wait()
	return w.DB.Close()
}

func (w *writer) readStamp() (s stamp, err error) {
	err = w.stamp.QueryRow().Scan(&s.seq, &s.sum)
	return s, err
}

// write replaces the stored Save, provided that it is still the one stamped after.
func (w *writer) write(save store.Save, after stamp) (stamp, error) {
	head, err := json.Marshal(save.Head)
	if err != nil {
		return after, err
	}
	next := stampOf(save, head)
	update := func(statement *sql.Stmt) error {
		result, err := statement.Exec(next.seq, next.sum, head, save.Snapshot, save.Events, save.History.Tail(), after.seq, after.sum)
		if err != nil {
			return err
		}
		if changed, _ := result.RowsAffected(); changed == 0 {
			return store.ErrConflict
		}
		return nil
	}
	if first, blocks := after.seq/store.BlockSize, save.History.Blocks(); first < len(blocks) {
		err = w.withBlocks(update, first, blocks)
	} else {
		err = update(w.update) // one statement is a transaction of its own
	}
	if err != nil {
		return after, err
	}
	return next, nil
}

// withBlocks makes an update and adds the blocks from the first on, all or nothing.
func (w *writer) withBlocks(update func(*sql.Stmt) error, first int, blocks [][]byte) error {
	tx, err := w.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it has nothing to do after a commit
	if err := update(tx.Stmt(w.update)); err != nil {
		return err
	}
	for n := first; n < len(blocks); n++ {
		if _, err := tx.Exec(`INSERT INTO blocks VALUES (?, ?)`, n, blocks[n]); err != nil {
			return err
		}
	}
	return tx.Commit()
}
