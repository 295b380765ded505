package cli

import (
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longodds/longodds/chance"
	"github.com/longodds/longodds/internal/wishes"
)

// wishOptions are the flags that say how to answer, as opposed to who wishes.
type wishOptions struct {
	file, seed   string
	roll, asJSON bool
}

func newWish() *cobra.Command {
	var o wishOptions
	cmd := &cobra.Command{
		Use:   "wish TEXT",
		Short: "Show the exact odds of a GnollHack wish",
		Long: `Show what a GnollHack wish will bring: how it is read, the exact chance of
getting all of it and each part, and nearby wishes with better odds.`,
		Example: `  longodds wish "blessed +2 elite splint mail"
  longodds wish Grayswandir --artifacts 5 --role knight
  longodds wish "legendary katana" --roll
  longodds wish --file wishes.txt --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return o.run(cmd, strings.ReplaceAll(strings.Join(args, " "), shield, ""), len(args) > 0)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Int("luck", 0, "the wisher's luck `N`, from -13 to 13; below 0 is bad")
	flags.Int("artifacts", 0, "the game has generated `N` artifacts already")
	flags.String("role", "", "the wisher's `ROLE`, whose own quest artifact never comes")
	flags.Int("level", 1, "the wisher's level `N`; from 18 it helps high enchantments")
	flags.Bool("gehennom", false, "wish in Gehennom, where enchantments come more easily")
	flags.StringVar(&o.file, "file", "", "read one wish a line from `FILE`, or - for standard input")
	flags.BoolVar(&o.roll, "roll", false, "make the wish once, and show what comes")
	flags.StringVar(&o.seed, "seed", "", "with --roll, the same `TEXT` gives the same item")
	flags.BoolVar(&o.asJSON, "json", false, "print JSON, one object for each wish")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("role", cobra.FixedCompletions(wishes.Roles(), cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}

// shield marks an argument as not a flag. No real argument can hold it.
const shield = "\x00"

// shieldMinusWishes keeps a wish such as "-1 long sword" from being read as a flag.
func shieldMinusWishes(args []string) []string {
	args = append([]string{}, args...) // never nil, for then cobra would read os.Args
	command := slices.IndexFunc(args, func(arg string) bool { return strings.EqualFold(arg, "wish") })
	for i := command + 1; command >= 0 && i < len(args); i++ {
		if arg := args[i]; len(arg) > 1 && arg[0] == '-' && '0' <= arg[1] && arg[1] <= '9' && !takesValue(args[i-1]) {
			args[i] = shield + arg
		}
	}
	return args
}

func takesValue(arg string) bool {
	name, isFlag := strings.CutPrefix(strings.ToLower(arg), "--")
	return isFlag && !strings.Contains(name, "=") && !slices.Contains([]string{"", "json", "roll", "gehennom"}, name)
}

func (o wishOptions) run(cmd *cobra.Command, text string, hasText bool) error {
	switch hasFile := cmd.Flags().Changed("file"); {
	case hasText && hasFile:
		return usagef("give a wish or --file, not both")
	case !hasText && !hasFile:
		return usagef(`missing the wish, such as "blessed +2 long sword"`)
	case cmd.Flags().Changed("seed") && !o.roll:
		return usagef("--seed needs --roll")
	}
	values := url.Values{}
	for _, name := range []string{"luck", "artifacts", "role", "level", "gehennom"} {
		values.Set(name, cmd.Flag(name).Value.String())
	}
	asker, err := wishes.AskerOf(values)
	if err != nil {
		return err
	}
	if o.seed == "" {
		o.seed = chance.NewSeed()
	}
	if !hasText {
		return o.answerFile(cmd, asker)
	}
	w, err := asker.Read(text)
	if err != nil {
		return err
	}
	return o.answer(cmd.OutOrStdout(), w)
}

func (o wishOptions) answer(out io.Writer, w *wishes.Wish) error {
	switch {
	case o.roll && o.asJSON:
		return printJSON(out, w.Roll(o.seed))
	case o.roll:
		return printWishResult(out, w.Roll(o.seed))
	case o.asJSON:
		return printJSON(out, w.Report())
	}
	return printWishReport(out, w.Report())
}
