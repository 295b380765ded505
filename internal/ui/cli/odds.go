package cli

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/longodds/longodds/internal/calc/odds"
)

// oddsOptions are the flags that every rule shares.
type oddsOptions struct{ asJSON, everyOutcome bool }

// newOdds has a command for each rule only if it is asked to, since they are most of the program's flags.
func newOdds(withRules bool) *cobra.Command {
	var options oddsOptions
	cmd := &cobra.Command{
		Use:   "odds [RULE]",
		Short: "Work out the exact odds of a rule or of any dice",
		Long: `Work out the exact odds of a rule or of any dice, by solving the code that rolls it.
With no rule, list the rules. Each has its own --help.

Wizardry III's spells and monsters go by name: a spell's name stands for its
rule, and --monster for a monster's figures.`,
		Example: `  longodds odds dice 13d12
  longodds odds katino --caster-level 5 --monster-level 2 --count 5
  longodds odds spell --name Mahalito --monster "Moat Monster" --count 4
  longodds odds attack --class lord --level 9 --monster Hydra --at-least 10
  longodds odds trap --kind blades --floor 6 --hp 40,55,62 --json`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeShortcuts,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) > 0:
				return unknownRule(args)
			case options.asJSON:
				return printJSON(cmd.OutOrStdout(), odds.Rules())
			}
			return printRules(cmd.OutOrStdout())
		},
	}
	cmd.PersistentFlags().BoolVar(&options.asJSON, "json", false, "print JSON")
	cmd.PersistentFlags().BoolVar(&options.everyOutcome, "all", false, "chart every outcome, where a long chart would use ranges")
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if errors.As(err, new(*pflag.NotExistError)) && cmd.Flags().NArg() > 0 {
			return unknownRule(cmd.Flags().Args()) // the rule is the mistake, and not its flags
		}
		return err
	})
	if !withRules {
		return cmd
	}
	for _, rule := range odds.Rules() {
		cmd.AddCommand(newOddsRule(rule, odds.Shortcut{}, &options))
		for _, shortcut := range rule.Shortcuts {
			cmd.AddCommand(newOddsRule(rule, shortcut, &options))
		}
	}
	return cmd
}

// newOddsRule makes a rule's command, or that of a spell's shortcut to it, which help does not list.
func newOddsRule(rule odds.Rule, shortcut odds.Shortcut, options *oddsOptions) *cobra.Command {
	values, positional := url.Values{}, ""
	cmd := &cobra.Command{
		Use: rule.Name, Short: rule.Summary, Example: "  " + rule.Command(),
		Args: takes(), ValidArgsFunction: cobra.NoFileCompletions,
	}
	if shortcut.Name != "" {
		cmd.Use, cmd.Example, cmd.Hidden = shortcut.Name, "  "+shortcut.Command(rule), true
	}
	cmd.Flags().SortFlags = false
	for _, p := range rule.Params {
		value, settled := shortcut.Values[p.Name]
		if settled {
			values.Set(p.Name, value)
		}
		switch {
		case !p.Positional:
			addOddsFlag(cmd, p, values, settled)
		case !settled:
			positional, cmd.Args = p.Name, cobra.ArbitraryArgs
			cmd.Use += " " + strings.ToUpper(p.Name)
		}
	}
	// Every question builds all of these commands, so the long text waits until it is wanted.
	cmd.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		cmd.Long = describeRule(rule, shortcut)
		cmd.Parent().HelpFunc()(cmd, args)
	})
	phrase := acceptUnquoted(cmd, rule, values)
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
			return oddsError(rule.NoSuchParam(unknown.GetSpecifiedName()))
		}
		return err
	})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if positional != "" {
			values.Set(positional, unshielded(args))
		} else if len(args) > 0 {
			values.Set(phrase, values.Get(phrase)+" "+unshielded(args))
		}
		answer, err := odds.Ask(rule.Name, values)
		switch {
		case err != nil && cmd.Hidden && !slices.ContainsFunc(rule.Params, func(p odds.Param) bool { return cmd.Flags().Changed(p.Name) }):
			return unknownRule([]string{cmd.Name()}) // a spell's bare name gets the whole question
		case err != nil:
			return oddsError(err)
		case options.asJSON:
			return printJSON(cmd.OutOrStdout(), answer)
		}
		answer.Understood = strings.TrimSpace(shortcut.Note + " " + answer.Understood)
		return printAnswer(cmd.OutOrStdout(), rule, answer, options.everyOutcome)
	}
	return cmd
}

func addOddsFlag(cmd *cobra.Command, p odds.Param, values url.Values, hidden bool) {
	flag := cmd.Flags().VarPF(oddsFlag{p, values}, p.Name, "", p.Describe())
	flag.Hidden = hidden
	if p.Kind == odds.Flag {
		flag.NoOptDefVal = "true"
		return
	}
	// It fails only for a flag that is missing.
	_ = cmd.RegisterFlagCompletionFunc(p.Name, func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return completeName(typed, p.Choices), cobra.ShellCompDirectiveNoFileComp
	})
}

// acceptUnquoted lets a name of several words, such as a monster's, go without quotes,
// which is also how bash leaves one that it has half completed. It returns the parameter
// that takes the command's spare words, if the rule has one.
func acceptUnquoted(cmd *cobra.Command, rule odds.Rule, values url.Values) (name string) {
	at := slices.IndexFunc(rule.Params, func(p odds.Param) bool {
		return slices.ContainsFunc(p.Choices, func(choice string) bool { return strings.Contains(choice, " ") })
	})
	if at < 0 {
		return ""
	}
	p := rule.Params[at]
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if values.Has(p.Name) && !slices.ContainsFunc(args, func(arg string) bool { return strings.ContainsAny(arg, "0123456789") }) {
			return nil
		}
		return takes()(cmd, args)
	}
	cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return completeRest(append([]string{values.Get(p.Name)}, args...), typed, p.Choices), cobra.ShellCompDirectiveNoFileComp
	}
	return p.Name
}

// completeShortcuts adds the spells to the rules that cobra offers, once a letter is typed.
func completeShortcuts(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, child := range cmd.Commands() {
		if child.Hidden && len(args) == 0 && typed != "" {
			names = append(names, child.Name())
		}
	}
	return completeName(typed, names), cobra.ShellCompDirectiveNoFileComp
}

// An oddsFlag only collects its text, so that the command line and HTTP are checked by the same code.
type oddsFlag struct {
	param  odds.Param
	values url.Values
}

func (f oddsFlag) String() string { return f.values.Get(f.param.Name) }

func (f oddsFlag) Set(text string) error {
	if strings.TrimSpace(text) == "" {
		return errors.New("it is empty")
	}
	f.values.Add(f.param.Name, text)
	return nil
}

// Type is the word that help puts after the flag. pflag leaves out "bool".
func (f oddsFlag) Type() string {
	return map[odds.Kind]string{odds.Number: "N", odds.Numbers: "N,N", odds.Flag: "bool", odds.Choice: "NAME", odds.Text: "DICE"}[f.param.Kind]
}

// unknownRule refuses some words, which may be a monster's name without its quotes.
func unknownRule(words []string) error { return oddsError(odds.NoSuchRule(strings.Join(words, " "))) }

// oddsError makes any refusal wrong usage, unless the question was sound but too large.
func oddsError(err error) error {
	refused, ok := errors.AsType[*odds.Refusal](err)
	if !ok || refused.Cause == odds.Unanswerable {
		return err
	}
	return usageError{withSuggestions(err, refused.Suggestions)}
}
