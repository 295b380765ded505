package content

import "errors"

// A Tale is the campaign's story, apart from what each floor tells.
type Tale struct {
	Town          string   `toml:"town"`
	Prize         string   `toml:"prize"`
	Opening       string   `toml:"opening"`
	PrizeTaken    string   `toml:"prize_taken"`
	Ending        string   `toml:"ending"`
	DragonPasses  string   `toml:"dragon_passes"`
	DragonAttacks string   `toml:"dragon_attacks"`
	Wipe          string   `toml:"wipe"`
	Garden        string   `toml:"garden"`
	Gardener      []string `toml:"gardener"`
}

// Story returns the tale.
var Story = table("story", func(t *Tale) error {
	if len(t.Gardener) == 0 {
		return errors.New("the gardener has nothing to say")
	}
	return nil
})
