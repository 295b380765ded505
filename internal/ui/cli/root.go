// Package cli is the command line: one file for each command, and the plumbing
// that they share.
//
// A command prints results on cmd.OutOrStdout and returns its errors; [Run]
// prints those and picks the exit status. Whatever fails before a command's RunE
// starts (an unknown flag, a bad value, a wrong number of arguments) is wrong
// usage, and so is an error made by usagef. Any other error is a failure.
package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func init() {
	cobra.EnableCaseInsensitive = true
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows starts the game
}

// Run runs the program with the arguments after its name, and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRoot(args...)
	root.SetArgs(shieldMinuses(args))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	addHelpAndCompletion(root) // last, as it captures the output

	started := false
	eachCommand(root, func(cmd *cobra.Command) {
		if run := cmd.RunE; run != nil {
			cmd.RunE = func(cmd *cobra.Command, args []string) error {
				started = true
				return run(cmd, args)
			}
		}
	})
	cmd, err := root.ExecuteC()
	if err == nil {
		return exitDone
	}
	if !started {
		err = usageError{err}
	}
	return report(cmd, err, asksForJSON(args))
}

// newRoot returns all the commands that some arguments could reach.
func newRoot(args ...string) *cobra.Command {
	root := &cobra.Command{
		Use:   "longodds",
		Short: "A party dungeon crawler that shows the true odds of everything",
		Long: `Long Odds is a party dungeon crawler that shows the true odds of everything.
With no command it starts the game, or offers to resume one.`,
		Example: `  longodds
  longodds serve
  longodds wish "blessed +2 elite splint mail"
  longodds odds dice 13d12`,
		Args:          subcommandsOnly,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ToLower(name))
	})
	root.SetVersionTemplate("longodds {{.Version}}\n")
	addDataFlag(root)

	// In the order that help lists them.
	root.AddCommand(newPlay())
	makePlayable(root)

	root.AddCommand(newServe())

	root.AddCommand(newWish())

	root.AddCommand(newOdds(slices.ContainsFunc(args, func(arg string) bool { return strings.EqualFold(arg, "odds") })))

	root.AddCommand(newSim())

	root.AddCommand(newCompanies(), newSaves(), newReplay(), newFame(), newEngine(), newVersion())
	return root
}

func eachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, child := range cmd.Commands() {
		eachCommand(child, visit)
	}
}

func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }
