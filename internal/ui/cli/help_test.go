package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	root := newRoot("odds")
	addHelpAndCompletion(root)
	eachCommand(root, func(cmd *cobra.Command) {
		if cmd.Short == "" || !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%q needs a summary and an example of itself", cmd.CommandPath())
		}
	})
}

func TestExamplesUseOnlyFlagsThatExist(t *testing.T) {
	root := newRoot("odds")
	call := regexp.MustCompile(`longodds( [^|<>#)\n]*)`)
	eachCommand(root, func(cmd *cobra.Command) {
		for _, match := range call.FindAllStringSubmatch(cmd.Example, -1) {
			words := strings.Fields(match[1])
			called, _, _ := root.Find(words)
			for _, word := range words {
				name, isFlag := strings.CutPrefix(word, "--")
				name, _, _ = strings.Cut(name, "=")
				if isFlag && name != "" && name != "help" && called.Flag(name) == nil {
					t.Errorf("the example %q has an unknown flag, %s", match[0], word)
				}
			}
		}
	})
}
