// Package game is a whole campaign: commands in, events out, and a view of what the
// party knows. It joins the features and holds no rule itself. It does no I/O and reads
// no clock, so one content, one seed and one list of commands always give the same game.
//
// What can be done at any moment is a menu, built from the state. A view lists the
// menu's choices and a command picks one, so the two cannot disagree.
package game

import (
	"cmp"

	"github.com/longodds/longodds/internal/engine/def"
	"github.com/longodds/longodds/internal/engine/delve"
	"github.com/longodds/longodds/internal/engine/event"
	"github.com/longodds/longodds/internal/engine/features"
	"github.com/longodds/longodds/internal/engine/gear"
	"github.com/longodds/longodds/internal/engine/sandbox"
	"github.com/longodds/longodds/internal/engine/save"
	"github.com/longodds/longodds/internal/engine/town"
	"github.com/longodds/longodds/internal/engine/training"
	"github.com/longodds/longodds/internal/engine/wipe"
	"github.com/longodds/longodds/internal/engine/world"
	"github.com/longodds/longodds/internal/view"
)

// RulesVersion changes whenever the same seed and commands could give another game.
const RulesVersion = 2

// FormatVersion is the version of the snapshots that this release writes.
const FormatVersion = save.Format

// The refusals of a snapshot that is not damaged.
var (
	ErrNewerFormat = save.ErrNewerFormat
	ErrContent     = save.ErrContent
)

type (
	// Options are chosen when a campaign begins.
	Options = world.Options
	// An Ancestor is a character of some campaign, as far as the rite of passage needs them.
	Ancestor = world.Ancestor
	// An Estate is what another campaign has for the rite of passage.
	Estate = world.Estate
)

// A Game is one campaign. It is not safe for concurrent use.
type Game struct {
	w       *world.World
	opening []view.Event
	writer  save.Writer

	offered world.Menu
	fresh   bool // offered is of the state as it is
	glanced view.View
}

// New begins a campaign.
func New(c *def.Content, o Options) (*Game, error) {
	o = o.Tidy(c)
	if err := cmp.Or(o.Check(), o.Fit(c)); err != nil {
		return nil, err
	}
	w := world.New(c, features.All, o)
	delve.BuildAll(w)
	if o.Sandbox {
		sandbox.Found(w)
	} else {
		town.Found(w, c.Recruits.Level, gear.Ready)
	}
	w.Say(event.Story, view.Story, c.Story.Opening)
	return &Game{w: w, opening: Result{Log: w.Log.Events}.Events()}, nil
}

// Load resumes a campaign from a snapshot of this format or any earlier one.
func Load(c *def.Content, snapshot []byte) (*Game, error) {
	return LoadWith(func(Options) *def.Content { return c }, snapshot)
}

// LoadWith is [Load] with the content that suits the snapshot's options.
func LoadWith(contentFor func(Options) *def.Content, snapshot []byte) (*Game, error) {
	decoded, err := save.Decode(snapshot)
	if err != nil {
		return nil, err
	}
	c := contentFor(decoded.Options())
	state, err := decoded.State(c)
	if err != nil {
		return nil, err
	}
	w := world.Resume(c, features.All, state)
	if err := save.Check(w); err != nil {
		return nil, err
	}
	wipe.Resume(w)
	w.CloseStaleMenus()
	return &Game{w: w}, nil
}

// Snapshot returns the whole campaign, to be given to Load.
func (g *Game) Snapshot() ([]byte, error) { return g.writer.Write(&g.w.State) }

// World returns the campaign's hidden state, for tests and checks to look at or to change.
// It is good until the next call of another method. No client may have it.
func (g *Game) World() *world.World {
	g.fresh = false
	return g.w
}

// Copy returns a game that can be played on without changing this one, for as long as this one does not change.
func (g *Game) Copy() *Game { return &Game{w: g.w.Copy()} }

// Opening returns the events that began a new campaign. A loaded one has none.
func (g *Game) Opening() []view.Event { return append([]view.Event{}, g.opening...) }

// Seq returns the number of commands accepted so far.
func (g *Game) Seq() int { return g.w.Seq }

// Options returns the campaign's options.
func (g *Game) Options() Options { return g.w.Options }

// Estate returns the campaign's characters and gold, to be given to Recall in
// another. The id tells it from any other campaign that had its name.
func (g *Game) Estate(name, id string) Estate { return training.Estate(g.w, name, id) }

// Recall tells the game where to find other campaigns. The function is called
// only while the rite's menu is open.
func (g *Game) Recall(others func(search string) []Estate) { g.World().Recall = others }

// Hint previews the text of one of the actions on offer, and changes nothing.
func (g *Game) Hint(action, text string) view.Hint {
	if c := g.menu().Find(cleanID(action)); c != nil && c.Hint != nil {
		return c.Hint(text)
	}
	return view.Hint{}
}
