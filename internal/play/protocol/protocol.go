// Package protocol plays a session through JSON lines: one reply at the start,
// and one for each line that is read. docs/protocol.md is its manual.
package protocol

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/segmentio/encoding/json" // half the time of encoding/json, and a test holds it to the same replies

	"github.com/longodds/longodds/internal/play/session"
	"github.com/longodds/longodds/internal/view"
)

// A refusal answers a line that changed nothing.
type refusal struct {
	Error string `json:"error"`
	// Code is set if the fault is not the line's: "conflict" or "not-saved".
	Code        string   `json:"code,omitempty"`
	Suggestions []string `json:"suggestions,omitempty"`
}

const gcPercent = 400

// Serve answers each line of in on out, until in ends.
func Serve(s *session.Session, in io.Reader, out io.Writer) error {
	// A reply is some 40 KB of garbage and little is kept, so by default the collector would hardly rest.
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	replies := replyWriter{out: out}
	lines := bufio.NewReaderSize(in, maxLine+len("\r\n"))
	var reply any = s.Opening()
	for {
		if err := replies.write(reply); err != nil {
			return err
		}
		line, err := readLine(lines)
		switch {
		case err == nil:
			reply, err = answer(s, line)
		case errors.Is(err, io.EOF):
			return nil
		case !errors.Is(err, errLong):
			return err
		}
		if err != nil {
			reply = refusalOf(err)
		}
	}
}

// A replyWriter stands in for the library's Encoder, which reports a failed write only at the next.
type replyWriter struct {
	out  io.Writer
	line []byte
}

func (w *replyWriter) write(reply any) (err error) {
	if w.line, err = json.Append(w.line[:0], reply, json.SortMapKeys); err != nil {
		return err
	}
	w.line = append(w.line, '\n')
	_, err = w.out.Write(w.line)
	return err
}

func answer(s *session.Session, line []byte) (any, error) {
	r, err := parse(line)
	switch {
	case err != nil:
		return nil, err
	case r.Ask != "":
		return ask(s, r)
	case r.Do == "":
		return nil, errors.New(`the line needs "do", with the id of an action, or "ask"`)
	case r.Seq != nil:
		return s.DoAt(*r.Seq, r.Do, r.Text)
	}
	return s.Do(r.Do, r.Text)
}

// ask answers a question with an object whose one field has the question's name.
func ask(s *session.Session, r request) (any, error) {
	question := strings.ToLower(strings.TrimSpace(r.Ask))
	if r.Do != "" && question != "hint" {
		return nil, errors.New(`a line has "do" or "ask", not both, unless it asks for a "hint"`)
	}
	var result any
	switch question {
	case "view":
		if _, err := s.Refresh(); err != nil {
			return nil, err
		}
		return view.Reply{View: s.View(), Events: []view.Event{}}, nil
	case "journal":
		result = s.Journal()
	case "reckoning":
		result = s.Reckoning()
	case "forecast":
		forecast := s.Forecast()
		if forecast == nil {
			return nil, errors.New("there is no fight to forecast, here or behind a door ahead")
		}
		result = forecast()
	case "hint":
		if r.Do == "" {
			return nil, errors.New(`a hint needs "do", with the id of an action that takes text`)
		}
		result = s.Hint(r.Do, r.Text)
	case "export":
		var file, line bytes.Buffer
		if err := s.Export(&file); err != nil {
			return nil, err
		}
		if err := json.Compact(&line, file.Bytes()); err != nil {
			return nil, err
		}
		result = json.RawMessage(line.Bytes()) // which is written as it is
	default:
		return nil, fmt.Errorf(`unknown question %.40q: ask for "view", "forecast", "journal", "reckoning", "hint" or "export"`, r.Ask)
	}
	return map[string]any{question: result}, nil
}

func refusalOf(err error) refusal {
	r := refusal{Error: err.Error()}
	switch {
	case errors.Is(err, session.ErrConflict):
		r.Code = "conflict"
	case errors.Is(err, session.ErrNotSaved):
		r.Code = "not-saved"
	}
	var s interface{ Suggestions() []string }
	if errors.As(err, &s) {
		r.Suggestions = s.Suggestions()
	}
	return r
}
