package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/longodds/longodds/internal/safe"
	"github.com/longodds/longodds/internal/session"
)

func library(cmd *cobra.Command) *session.Library { return session.NewLibrary(dataDir(cmd)) }

// completeCampaigns completes the name of a stored campaign, as a flag's value
// or as the first argument. Later arguments are files.
func completeCampaigns(cmd *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	list, _ := library(cmd).List()
	var names []cobra.Completion
	for _, s := range list {
		names = append(names, cobra.CompletionWithDesc(safe.Line(s.Name), s.Where))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// count returns "1 command" or "2 commands".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
