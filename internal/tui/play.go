package tui

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/longodds/longodds/internal/session"
	"github.com/longodds/longodds/internal/tui/canvas"
	"github.com/longodds/longodds/internal/tui/client"
	"github.com/longodds/longodds/internal/tui/page"
	"github.com/longodds/longodds/internal/view"
)

// play is the screen on which a campaign is played.
type play struct {
	table
	campaign client.Campaign
	// leave goes to the title screen.
	leave       func() tea.Cmd
	forecasting bool
	// draft is the wish last worded, for a player who goes back to change it.
	draft string
	// heldKey is the key that walked the party into monsters, and heldAt when it last came.
	heldKey string
	heldAt  time.Time
}

// A forecastMsg brings a forecast back from its goroutine.
type forecastMsg struct {
	from *play
	view.Forecast
}

// play opens a campaign's screen.
func (a *app) play(campaign client.Campaign, leave func() tea.Cmd) tea.Cmd {
	p := &play{table: table{app: a}, campaign: campaign, leave: leave}
	opening := campaign.Opening()
	if opening.View.Seq > 0 {
		p.log.add(campaign.Log())
	}
	a.open(p)
	return p.accept(opening)
}

func (p *play) hints() []hint {
	hints := []hint{{"↑↓", "select"}, {"Enter", "choose"}}
	if p.walking() {
		hints = []hint{{"↑←→↓", "walk"}, {"Tab", "select"}}
	}
	if _, ok := p.find("back"); ok {
		hints = append(hints, hint{"Esc", "back"})
	}
	hints = append(hints, hint{"o", "odds"})
	if p.view.Maze != nil && p.view.Fight == nil {
		hints = append(hints, hint{"m", "map"})
	}
	return append(hints, hint{"C", "party"}, hint{"J", "journal"}, hint{"L", "log"}, hint{"q", "quit"})
}

func (p *play) find(id string) (view.Action, bool) {
	i := slices.IndexFunc(p.view.Actions, func(a view.Action) bool { return a.ID == id })
	if i < 0 {
		return view.Action{}, false
	}
	return p.view.Actions[i], true
}

// repeatGap is the longest pause between two strokes of a key that is held or hammered.
const repeatGap = 350 * time.Millisecond

// press lets no key that was meant for the maze give the first order of a fight.
func (p *play) press(key tea.KeyPressMsg) tea.Cmd {
	name, now := named(key), time.Now()
	if name == p.heldKey && now.Sub(p.heldAt) < repeatGap {
		p.heldAt = now
		return nil
	}
	wasWalking := p.walking()
	cmd := p.obey(name)
	if p.heldKey = ""; wasWalking && p.view.Fight != nil {
		p.heldKey, p.heldAt = name, now
	}
	return cmd
}

func (p *play) obey(name string) tea.Cmd {
	if id, arrow := moves[name]; arrow && p.walking() {
		return p.takeByID(id)
	}
	if i := p.choices.list.pick(name); i >= 0 {
		p.choices.list.cursor = i
		return p.take(p.choices.selected())
	}
	switch name {
	case "esc":
		return p.takeByID("back")
	case "space":
		p.log.readOn()
	case "o":
		p.app.open(p.app.oddsBook(p.view, p.choices.selected(), p.forecast))
	case "m", "M":
		p.openMap()
	case "C":
		p.app.open(p.app.sheets(p.view, p.campaign.Journal().Spells, cmp.Or(p.choices.selected().Member, p.view.Actor)))
	case "J":
		p.app.open(p.app.journal(p.view, p.campaign.Journal()))
	case "L":
		p.app.open(p.app.history(p.log.lines))
	case "q", "Q":
		p.offerToLeave()
	default:
		if p.choices.list.steer(name) && p.log.unread == 0 {
			p.log.readOn() // the player has moved on to choosing, so the scene gets its rows back
		}
	}
	return nil
}

func (p *play) takeByID(id string) tea.Cmd {
	if a, ok := p.find(id); ok {
		return p.take(a)
	}
	return nil
}

// take gives a command, first asking for its text if it needs one.
func (p *play) take(a view.Action) tea.Cmd {
	switch {
	case !a.Text:
		return p.command(a.ID, "", p.refuse)
	case a.Input == view.InputCell && p.view.Maze != nil:
		p.askCell(a)
	default:
		p.askText(a)
	}
	return nil
}

func (p *play) openMap() {
	if travel, ok := p.find("travel"); ok {
		p.askCell(travel)
	} else if p.view.Maze != nil {
		p.app.open(p.app.atlas(p.view.Maze))
	}
}

func (p *play) askCell(a view.Action) {
	atlas := p.app.atlas(p.view.Maze)
	atlas.purpose = "go there"
	atlas.choose = func(cell string) tea.Cmd {
		return p.command(a.ID, cell, func(reason string) { atlas.refusal = reason })
	}
	p.app.open(atlas)
}

func (p *play) askText(a view.Action) {
	prompt := p.app.prompt(a.Label, cmp.Or(p.view.Prompt, page.Capital(a.Note)))
	if a.Input == view.InputWish {
		prompt.preview = func(text string) view.Hint { return p.campaign.Hint(a.ID, text) }
		prompt.write(p.draft)
	}
	prompt.submit = func(text string) tea.Cmd {
		p.draft = text
		return p.command(a.ID, text, func(reason string) { prompt.refusal = reason })
	}
	p.app.open(prompt)
}

// command gives a command. If the game refuses it, whatever asked for its text stays open to be told why.
func (p *play) command(id, text string, refused func(reason string)) tea.Cmd {
	reply, err := p.campaign.Do(id, text)
	switch {
	case err == nil:
		p.uncover()
		return p.accept(reply)
	case errors.Is(err, session.ErrNotSaved):
		p.offerRescue(err, func() tea.Cmd { return p.command(id, text, refused) })
	case errors.Is(err, session.ErrConflict):
		p.uncover()
		cmd := p.accept(view.Reply{View: p.campaign.View()})
		p.app.complain("Played elsewhere", err)
		return cmd
	default:
		refused(page.Sentence(err))
	}
	return nil
}

func (p *play) refuse(reason string) { p.log.add([]view.Event{{Text: reason, Tone: view.Bad}}) }

// uncover closes whatever lies over the table.
func (p *play) uncover() {
	for p.app.top() != screen(p) {
		p.app.close()
	}
}

// accept shows a reply. Its story gets a frame, and a view that only wants text asks for it at once.
func (p *play) accept(reply view.Reply) tea.Cmd {
	p.show(reply)
	if p.view.Scene != view.SceneWish {
		p.draft = ""
	}
	asked := slices.DeleteFunc(slices.Clone(p.view.Actions), func(a view.Action) bool { return a.ID == "back" })
	if len(asked) == 1 && asked[0].Text || len(asked) > 1 && asked[0].Input == view.InputWish {
		p.take(asked[0])
	}
	p.tellStory(reply.Events)
	return p.requestForecast()
}

func (p *play) tellStory(events []view.Event) {
	var story []canvas.Line
	onlyStory := true
	for _, e := range events {
		if e.Tone != view.Story && e.Kind != "notice" {
			onlyStory = onlyStory && e.Text == ""
			continue
		}
		for paragraph := range strings.SplitSeq(e.Text, "\n") {
			story = append(story, nil, canvas.Plain.Line(paragraph))
		}
		story[len(story)-1] = append(story[len(story)-1], page.Roll(e)...)
	}
	if story == nil {
		return
	}
	if onlyStory {
		p.log.readOn() // the frame tells it all
	}
	p.app.open(p.app.notice("", canvas.Story, story[1:]...))
}

// requestForecast samples the fight on another goroutine, one forecast at a time.
func (p *play) requestForecast() tea.Cmd {
	if p.view.Fight == nil || p.forecast != nil || p.forecasting {
		return nil
	}
	sample := p.campaign.Forecast()
	if sample == nil {
		return nil
	}
	p.forecasting = true
	return func() tea.Msg { return forecastMsg{p, sample()} }
}

func (p *play) receive(msg tea.Msg) tea.Cmd {
	f, ok := msg.(forecastMsg)
	if !ok || f.from != p {
		return nil
	}
	p.forecasting = false
	if f.Seq == p.view.Seq {
		p.forecast = &f.Forecast
	}
	return p.requestForecast()
}

func (p *play) offerToLeave() {
	p.app.open(p.app.menu("Leave the game?", []canvas.Line{canvas.Plain.Linef("Everything is saved, as %q.", p.campaign.Name())},
		option{key: "q", label: "Quit", choose: func() tea.Cmd { return tea.Quit }},
		option{key: "t", label: "Go to the title screen", choose: p.leave},
		option{key: "e", label: "Export this campaign to a file", choose: p.askExport}))
}

// offerRescue says that a command was not saved. The campaign is as it was before the command.
func (p *play) offerRescue(err error, retry func() tea.Cmd) {
	p.app.open(p.app.menu("The game could not be saved", canvas.Bad.Paragraphs(page.Sentence(err)),
		option{key: "r", label: "Try again", choose: retry},
		option{key: "e", label: "Export this campaign to a file", choose: p.askExport}))
}

func (p *play) askExport() tea.Cmd {
	prompt := p.app.prompt("Export", "To which file?")
	prompt.write(client.ExportName(p.campaign))
	prompt.submit = func(path string) tea.Cmd {
		said, err := client.Export(p.campaign, path)
		if err != nil {
			prompt.refusal = page.Sentence(err)
			return nil
		}
		p.app.close()
		p.app.open(p.app.notice("Exported", canvas.Good, canvas.Plain.Line(said)))
		return nil
	}
	p.app.open(prompt)
	return nil
}
