// Bot is a small player for the engine protocol, to start your own from. It runs the
// command that it is given, and plays until the party has won ten fights or is in trouble:
//
//	go run ./examples/bot go run ./cmd/longodds engine --seed moat
//
// It imports nothing from Long Odds: the JSON is all that a bot needs.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"strings"
)

// A reply has only the fields that this bot reads.
type reply struct {
	Error  string
	Events []struct{ Kind, Text string }
	View   struct {
		Scene   string
		Actions []action
	}
}

type action struct {
	ID   string
	Odds []struct {
		Outcomes []struct {
			P    float64
			Good bool
		}
	}
}

// safety is the chance that an action goes well, by its first odds.
func (a action) safety() (p float64) {
	if len(a.Odds) == 0 {
		return 0
	}
	for _, outcome := range a.Odds[0].Outcomes {
		if outcome.Good {
			p += outcome.P
		}
	}
	return p
}

// habits are the actions that the bot takes wherever it can, the first for choice.
var habits = []string{"heal", "all-out", "attack", "rest", "enter", "explore", "wait", "leave"}

// choose returns the id of an action, or "" to stop.
func choose(r *reply) string {
	if r.View.Scene == "chest" {
		for _, verb := range []string{"open", "disarm", "inspect"} {
			for _, a := range r.View.Actions {
				if strings.HasPrefix(a.ID, verb) && a.safety() > 0.9 {
					return a.ID
				}
			}
		}
	}
	for _, habit := range habits {
		for _, a := range r.View.Actions {
			if a.ID == habit {
				return a.ID
			}
		}
	}
	return ""
}

// play reads replies and writes commands, tells the story, and returns the fights won.
func play(replies io.Reader, commands, story io.Writer) (won int, err error) {
	in, out := json.NewDecoder(replies), json.NewEncoder(commands)
	for {
		var r reply
		if err := in.Decode(&r); err != nil {
			return won, err
		}
		if r.Error != "" {
			return won, errors.New(r.Error)
		}
		for _, e := range r.Events {
			if e.Text != "" {
				fmt.Fprintln(story, e.Text)
			}
			if e.Kind == "fight-won" {
				won++
			}
		}
		id := choose(&r)
		if id == "" || won >= 10 {
			return won, nil
		}
		if err := out.Encode(map[string]string{"do": id}); err != nil {
			return won, err
		}
	}
}

// run starts an engine and plays it.
func run(command []string, story io.Writer) (won int, err error) {
	engine := exec.Command(command[0], command[1:]...)
	engine.Stderr = os.Stderr
	commands, inErr := engine.StdinPipe()
	replies, outErr := engine.StdoutPipe()
	if err := errors.Join(inErr, outErr, engine.Start()); err != nil {
		return 0, err
	}
	won, err = play(replies, commands, story)
	return won, errors.Join(err, commands.Close(), engine.Wait())
}

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: bot longodds engine [flags]")
	}
	won, err := run(os.Args[1:], os.Stdout)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Fights won:", won)
}
