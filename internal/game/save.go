package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// FormatVersion is the version of the snapshots that this release writes.
const FormatVersion = 1

// ErrNewerFormat is the refusal of a snapshot from a later release.
var ErrNewerFormat = errors.New("the campaign was saved by a newer version of Long Odds")

// migrations[n] rewrites a decoded snapshot of format n as format n+1.
var migrations = map[int]func(snapshot map[string]any) error{}

// Snapshot returns the whole campaign, to be given to Load.
func (g *Game) Snapshot() ([]byte, error) { return json.Marshal(&g.state) }

// Load resumes a campaign from a snapshot of this format or any earlier one.
func Load(snapshot []byte) (*Game, error) {
	snapshot, err := migrate(snapshot, FormatVersion)
	if err != nil {
		return nil, err
	}
	g := &Game{}
	decoder := json.NewDecoder(bytes.NewReader(snapshot))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&g.state); err != nil {
		return nil, fmt.Errorf("the snapshot cannot be read: %w", err)
	}
	if err := g.check(); err != nil {
		return nil, fmt.Errorf("the snapshot makes no sense: %w", err)
	}
	g.prune()
	return g, nil
}

// migrate brings a snapshot up to a format.
func migrate(snapshot []byte, to int) ([]byte, error) {
	var head struct {
		Format int `json:"format"`
	}
	switch err := json.Unmarshal(snapshot, &head); {
	case err != nil:
		return nil, fmt.Errorf("the snapshot cannot be read: %w", err)
	case head.Format > to:
		return nil, fmt.Errorf("%w: its format is %d, and this version reads up to %d", ErrNewerFormat, head.Format, to)
	case head.Format < 1:
		return nil, errors.New("the snapshot has no format number")
	case head.Format == to:
		return snapshot, nil
	}
	var fields map[string]any
	decoder := json.NewDecoder(bytes.NewReader(snapshot))
	decoder.UseNumber()
	if err := decoder.Decode(&fields); err != nil {
		return nil, err
	}
	for format := head.Format; format < to; format++ {
		if err := migrations[format](fields); err != nil {
			return nil, fmt.Errorf("the snapshot cannot be brought from format %d to %d: %w", format, format+1, err)
		}
	}
	fields["format"] = to
	return json.Marshal(fields)
}
