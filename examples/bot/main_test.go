package main

import (
	"strings"
	"testing"
)

func TestTheExampleBotWinsFightsThroughTheRealEngine(t *testing.T) {
	var story strings.Builder
	won, err := run([]string{"go", "run", "../../cmd/longodds", "engine", "--seed", "moat"}, &story)
	if err != nil || won < 3 || !strings.Contains(story.String(), "chest") {
		t.Errorf("it won %d fights (%v):\n%s", won, err, story.String())
	}
}
