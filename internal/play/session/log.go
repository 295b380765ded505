package session

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/longodds/longodds/internal/base/safe"
	"github.com/longodds/longodds/internal/play/store"
	"github.com/longodds/longodds/internal/view"
)

// logLength is the number of events that a log keeps.
const logLength = store.MaxEvents

// A log is the latest events that have text.
type log []view.Event

func (l log) with(events []view.Event) log {
	for _, e := range events {
		if e.Text != "" {
			l = append(l, e)
		}
	}
	return l[max(0, len(l)-logLength):]
}

// appendLog does to a stored log, which is JSON lines, what with does to a log.
func appendLog(stored []byte, events []view.Event) ([]byte, error) {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, e := range (log{}).with(events) {
		e.At = nil
		if err := encoder.Encode(e); err != nil {
			return nil, err
		}
	}
	if lines.Len() == 0 {
		return stored, nil
	}
	stored = slices.Concat(stored, lines.Bytes())
	for range bytes.Count(stored, []byte("\n")) - logLength {
		_, stored, _ = bytes.Cut(stored, []byte("\n"))
	}
	return stored, nil
}

// readLog reads a stored log. It may have come in an imported file, so its text
// is made safe and its positions are dropped.
func readLog(stored []byte) (log, error) {
	l := make(log, 0, min(bytes.Count(stored, []byte("\n")), logLength))
	for line := range bytes.Lines(stored) {
		var e view.Event
		if err := json.Unmarshal(line, &e); err != nil {
			return nil, fmt.Errorf("its log is malformed: %w", err)
		}
		e.Text, e.At = safe.Text(e.Text), nil
		if e.Roll != nil {
			e.Roll.Text, e.Roll.Outcome = safe.Line(e.Roll.Text), safe.Line(e.Roll.Outcome)
		}
		l = l.with([]view.Event{e})
	}
	return l, nil
}
