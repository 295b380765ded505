package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/longodds/longodds/internal/engine/game"
	"github.com/longodds/longodds/internal/play/playtest"
	"github.com/longodds/longodds/internal/play/session"
	"github.com/longodds/longodds/internal/play/store/disk"
	"github.com/longodds/longodds/internal/view"
)

func newSession(t testing.TB) *session.Session {
	t.Helper()
	s, err := session.Unstored(game.Options{Seed: "moat"})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// converse returns the replies to some input, after the opening one.
func converse(t testing.TB, input string) []string {
	t.Helper()
	var out strings.Builder
	if err := Serve(newSession(t), strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")[1:]
}

// script returns the lines of a careless game, up to the first view that is enough.
func script(t testing.TB, enough func(view.View) bool) string {
	t.Helper()
	s := newSession(t)
	var lines bytes.Buffer
	for !enough(s.View()) {
		_, err := playtest.Step(1, s.View(), func(do, text string) (view.Reply, error) {
			reply, err := s.Do(do, text)
			if err == nil {
				err = json.NewEncoder(&lines).Encode(map[string]string{"do": do, "text": text})
			}
			return reply, err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return lines.String()
}

func commands(n int) func(view.View) bool { return func(v view.View) bool { return v.Seq == n } }

func TestABadLineNamesItsCauseAndChangesNothing(t *testing.T) {
	good := script(t, commands(1))
	want := converse(t, good)[0]
	for line, cause := range map[string]string{
		``:                                 "empty",
		`forward`:                          "not a JSON object",
		`null`:                             "not a JSON object",
		`{"do": "forward"`:                 "malformed",
		`{"do": "a"} {"do": "b"}`:          "malformed",
		`{"do": 7}`:                        `\"do\" must be a string`,
		`{"do": "a", "seq": 1.5}`:          "whole number",
		`{"verb": "forward"}`:              `needs \"do\"`,
		`{"do": "levitate"}`:               "levitate",
		"{\"do\": \"\xff\"}":               "UTF-8",
		`{"do": "a", "seq": 9}`:            `"code":"conflict"`,
		`{"ask": "the way"}`:               "unknown question",
		`{"ask": "view", "do": "a"}`:       "not both",
		`{"ask": "forecast"}`:              "no fight",
		`{"ask": "hint"}`:                  "a hint needs",
		`{"ask": "export"}`:                "not stored",
		strings.Repeat("x", maxLine+1):     "longer than 64 KiB",
		strings.Repeat("x", maxLine+2):     "longer than 64 KiB",
		strings.Repeat("x", 100*maxLine+7): "longer than 64 KiB",
	} {
		replies := converse(t, line+"\n"+good)
		if len(replies) != 2 || !strings.HasPrefix(replies[0], `{"error":`) || !strings.Contains(replies[0], cause) {
			t.Errorf("%.40q is answered %.200q, want one error saying %s", line, replies, cause)
		} else if replies[1] != want {
			t.Errorf("%.40q changed the game", line)
		}
	}
}

func TestALongLastLineIsAnsweredWithoutItsLineFeed(t *testing.T) {
	for _, size := range []int{maxLine + 1, maxLine + 2, 3 * maxLine} {
		if replies := converse(t, strings.Repeat("x", size)); len(replies) != 1 || !strings.Contains(replies[0], "64 KiB") {
			t.Errorf("%d bytes are answered %q", size, replies)
		}
	}
}

func TestOrdinaryVariationIsReadAlike(t *testing.T) {
	id := newSession(t).View().Actions[0].ID
	line := fmt.Sprintf(`{"do": %q}`, id)
	want := converse(t, line+"\n")[0]
	for _, variant := range []string{
		line, line + "\r\n", "\ufeff" + line, " \t" + line + " ", strings.ToUpper(line),
		fmt.Sprintf(`{"do": " %s ", "text": null, "seq": 0, "note": 1}`, id),
		line + strings.Repeat(" ", maxLine-len(line)) + "\r\n",
	} {
		if got := converse(t, variant); len(got) != 1 || got[0] != want {
			t.Errorf("%.60q is answered %.200q", variant, got)
		}
	}
}

func TestQuestionsChangeNothing(t *testing.T) {
	lines := script(t, commands(150))
	var curious strings.Builder
	for line := range strings.Lines(lines) {
		curious.WriteString(`{"ask": "journal"}` + "\n" + `{"ask": "hint", "do": "wish", "text": "long sw"}` + "\n" + line)
	}
	plain, asked := converse(t, lines), converse(t, curious.String())
	for i, want := range plain {
		if !strings.HasPrefix(asked[3*i], `{"journal":{`) || !strings.HasPrefix(asked[3*i+1], `{"hint":{`) || asked[3*i+2] != want {
			t.Fatalf("around command %d the replies are %.80q", i+1, asked[3*i:3*i+3])
		}
	}
}

func TestAFightHasAForecast(t *testing.T) {
	lines := script(t, func(v view.View) bool { return v.Scene == view.SceneCombat })
	replies := converse(t, lines+`{"ask": "Forecast"}`)
	var answer struct{ Forecast view.Forecast }
	if err := json.Unmarshal([]byte(replies[len(replies)-1]), &answer); err != nil || answer.Forecast.Seq != len(replies)-1 {
		t.Errorf("the answer is %s (%v)", replies[len(replies)-1], err)
	}
}

func TestRepliesAreWhatTheStandardLibraryWouldWrite(t *testing.T) {
	s := newSession(t)
	same := func(reply any) {
		t.Helper()
		var got, want bytes.Buffer
		standard := json.NewEncoder(&want)
		standard.SetEscapeHTML(false)
		if err := errors.Join(standard.Encode(reply), (&replyWriter{out: &got}).write(reply)); err != nil || got.String() != want.String() {
			t.Fatalf("wrote %s (%v), want %s", &got, err, &want)
		}
	}
	for line := range strings.Lines(script(t, commands(600)) + `{"ask": "journal"}` + "\n" + `{"ask": "reckoning"}`) {
		reply, err := answer(s, []byte(line))
		if err != nil {
			t.Fatal(err)
		}
		same(reply)
	}
	same(refusal{Error: "<a href=\"\\\">\x1b\t\n\u2028 Åsa \xff 🐉"})
	same(view.Chance{P: 1e-30})
}

func TestAnExportIsOneLineThatCanBeImported(t *testing.T) {
	library := session.NewLibrary(disk.At(t.TempDir()))
	s, err := library.Create("quest", game.Options{Seed: "moat"})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var out strings.Builder
	served := Serve(s, strings.NewReader(`{"ask": "export"}`), &out)
	lines := slices.Collect(strings.Lines(out.String()))
	if served != nil || len(lines) != 2 {
		t.Fatalf("%d lines were written (%v), want the opening and the export", len(lines), served)
	}
	var reply struct{ Export json.RawMessage }
	if err := json.Unmarshal([]byte(lines[1]), &reply); err != nil {
		t.Fatal(err)
	}
	if _, err := library.Import(bytes.NewReader(reply.Export), "copy"); err != nil {
		t.Error(err)
	}
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestNoCommandIsPlayedAfterAReplyIsLost(t *testing.T) {
	s := newSession(t)
	err := Serve(s, strings.NewReader(script(t, commands(3))), brokenPipe{})
	if !errors.Is(err, io.ErrClosedPipe) || s.View().Seq != 0 {
		t.Errorf("it stopped at command %d, with %v", s.View().Seq, err)
	}
}

func FuzzAnyInputGetsOneReplyALine(f *testing.F) {
	f.Add(script(f, commands(20)))
	f.Add("{\"ask\":\"hint\",\"do\":\"wish\",\"text\":\"\\u001b\"}\r\n\n{")
	f.Fuzz(func(t *testing.T, input string) {
		lines := 0
		for range strings.Lines(input) {
			lines++
		}
		if replies := converse(t, input); len(replies) != lines {
			t.Errorf("%d lines got %d replies", lines, len(replies))
		}
	})
}

// BenchmarkEngine plays with all odds and no storage.
func BenchmarkEngine(b *testing.B) {
	const length = 2000
	lines := script(b, commands(length))
	for b.Loop() {
		if err := Serve(newSession(b), strings.NewReader(lines), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*length)/b.Elapsed().Seconds(), "commands/s")
}
