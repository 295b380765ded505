package disk

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/longodds/longodds/internal/play/store"
)

// schemaVersion is kept in the database's user_version. A later schema must
// differ in its tables or its checksum as well: see [checkVersion].
const schemaVersion = 1

// Large pages mean few system calls to write a snapshot.
const schema = `
PRAGMA page_size = 16384;
PRAGMA user_version = 1;
CREATE TABLE save (
	seq      INTEGER NOT NULL,
	sum      INTEGER NOT NULL, -- CRC-32 of the blocks, then of the columns below
	head     TEXT NOT NULL,
	snapshot TEXT NOT NULL,
	events   TEXT NOT NULL,
	commands TEXT NOT NULL     -- those since the last block
);
CREATE TABLE blocks (number INTEGER PRIMARY KEY, commands BLOB NOT NULL);
INSERT INTO save VALUES (0, 0, '', '', '', '');`

// The ways to open a database.
const (
	creating = "mode=rwc&_pragma=synchronous(FULL)&_pragma=fullfsync(1)"
	// SQLite documents WAL mode with synchronous=NORMAL as safe from corruption in a
	// power cut, which may only take back the latest commits. It waits for the disk
	// when the log is full, not for each command. Only macOS heeds the last pragma.
	writing = "mode=rw&_txlock=immediate&_pragma=synchronous(NORMAL)&_pragma=wal_autocheckpoint(512)&_pragma=checkpoint_fullfsync(1)"
	reading = "mode=ro"
	frozen  = "mode=ro&immutable=1" // needs no other file, and sees no write-ahead log
)

// idleLimit is how long a database stays open with nothing to do. Closing it
// puts every command on the disk, and lets Windows delete or move its files.
var idleLimit = 10 * time.Second

// A stamp tells one stored Save from any other.
type stamp struct {
	seq int
	sum uint32
}

func stampOf(save store.Save, head []byte) stamp {
	sum := save.History.Sum()
	for _, column := range [][]byte{head, save.Snapshot, save.Events, save.History.Tail()} {
		sum = crc32.Update(sum, crc32.IEEETable, column)
	}
	return stamp{save.Seq, sum}
}

func openDatabase(path, how string) (*sql.DB, error) {
	address := url.URL{
		Scheme: "file",
		Path:   "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		// Without temp_store, a large update needs room on the disk of /var/tmp too.
		RawQuery: how + "&_pragma=busy_timeout(5000)&_pragma=temp_store(MEMORY)",
	}
	db, err := sql.Open("sqlite", address.String())
	if err == nil {
		db.SetMaxOpenConns(1)
		db.SetConnMaxIdleTime(idleLimit)
	}
	return db, err
}

func createDatabase(path string, save store.Save) error {
	db, err := openDatabase(path, creating)
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := db.Exec("PRAGMA journal_mode = OFF; BEGIN;" + schema + "COMMIT"); err != nil {
		return err
	}
	w, err := prepare(db)
	if err != nil {
		return err
	}
	if _, err := w.write(save, stamp{}); err != nil {
		return err
	}
	if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return db.Close()
}

// readSave reads a whole database, and checks all of it.
func readSave(path, how string) (save store.Save, stored stamp, err error) {
	db, err := openDatabase(path, how)
	if err != nil {
		return save, stored, err
	}
	defer db.Close()
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return save, stored, err
	}
	defer tx.Rollback() //nolint:errcheck // it only read

	var version int
	if err := tx.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil {
		return save, stored, err
	}
	save, stored, err = readTables(tx)
	if version != schemaVersion && !isObstacle(err) {
		err = checkVersion(tx, version, err)
	}
	return save, stored, err
}

// checkVersion judges a database that claims another version, given any fault
// in reading it as this one. No checksum covers that number, so if all else is
// just as this version writes it, the number is what is damaged. The very next
// version is always believed, since no one flipped bit makes it.
func checkVersion(tx *sql.Tx, version int, fault error) error {
	var tables string
	err := tx.QueryRow(`SELECT group_concat(sql, ';' || char(10)) FROM sqlite_schema`).Scan(&tables)
	ours := fault == nil && err == nil && strings.Contains(schema, tables)
	if version == schemaVersion+1 || version > schemaVersion && !ours {
		return fmt.Errorf("%w (database version %d; this one reads up to %d)", store.ErrNewer, version, schemaVersion)
	}
	return cmp.Or(fault, errVersion)
}

func readTables(tx *sql.Tx) (save store.Save, stored stamp, err error) {
	if err := checkIntegrity(tx); err != nil {
		return save, stored, err
	}
	blocks, err := readBlocks(tx)
	if err != nil {
		return save, stored, err
	}
	var head, tail []byte
	err = tx.QueryRow(`SELECT seq, sum, head, snapshot, events, commands FROM save`).
		Scan(&stored.seq, &stored.sum, &head, &save.Snapshot, &save.Events, &tail)
	if err != nil {
		return save, stored, err
	}
	save.History = store.HistoryFrom(blocks, tail)
	if json.Unmarshal(head, &save.Head) != nil || stampOf(save, head) != stored {
		return save, stored, errors.New("its contents do not match their checksum")
	}
	return save, stored, nil
}

func checkIntegrity(tx *sql.Tx) error {
	var verdict string
	if err := tx.QueryRow(`PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	// Byte 18 is checked by nothing else, and a wrong one makes the file read-only for good.
	var writable bool
	if err := tx.QueryRow(`SELECT substr(data, 19, 1) <= x'02' FROM sqlite_dbpage WHERE pgno = 1`).Scan(&writable); err != nil {
		return err
	}
	if verdict != "ok" || !writable {
		return errors.New("it fails SQLite's integrity check")
	}
	return nil
}

func readBlocks(tx *sql.Tx) (blocks [][]byte, err error) {
	rows, err := tx.Query(`SELECT number, commands FROM blocks ORDER BY number`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var (
		number int64 // as the driver has it, since any other type is converted by way of text
		block  []byte
	)
	for rows.Next() {
		if err := rows.Scan(&number, &block); err != nil {
			return nil, err
		}
		if number != int64(len(blocks)) {
			return nil, errors.New("some of its commands are missing")
		}
		blocks = append(blocks, block)
	}
	return blocks, rows.Err()
}
