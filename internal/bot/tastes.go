package bot

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed tastes.toml
var tastesFile string

// A taste is everything that the bot prefers. tastes.toml explains each field.
type taste struct {
	Wishes    []string `toml:"wishes"`
	Marching  []string `toml:"marching"`
	Boons     []string `toml:"boons"`
	UseAtOnce []string `toml:"use_at_once"`
	Keep      []string `toml:"keep"`
	Standing  []string `toml:"standing"`
	Spells    []*power `toml:"spells"`
	Devices   []*power `toml:"devices"`
	Shopping  []ware   `toml:"shopping"`
	Nerve     struct {
		Heal, Health, Spells, Fresh, Run, Thrift, Chest, Kick float64
		Kicks, Tosses, Fortune, Room, Finds, Tricks, Savings  int
		BestArrows                                            int `toml:"best_arrows"`
	} `toml:"nerve"`
	Fears struct {
		Death        float64
		Mage, Priest [8]float64
		Powers       map[string]float64
	} `toml:"fears"`

	spells, devices map[string]*power
}

// A power is a spell or a device, as the bot thinks of it.
type power struct {
	ID, School  string
	Level       int
	Does, Reach string
	Size, Cost  float64
	Resisted    string // the species' power that weakens it
	Only        string
}

// dispelling costs no spell, but earns no experience.
var dispelling = &power{Does: "dispel", Reach: "group", Only: "undead", Cost: 8}

func (p *power) aimed() bool { return p.Reach == "monster" || p.Reach == "group" }

func (p *power) sparesSleepers() bool {
	return p.Does == "sleep" || p.Does == "hold" || p == dispelling
}

// A ware is an entry of the shopping list: gear if it has a slot, and otherwise a supply.
type ware struct {
	Name, Shelf string
	Slot        string
	Classes     []string
	Type, For   string
	Keep        int
}

var tastes = sync.OnceValue(func() *taste {
	t := new(taste)
	if err := toml.NewDecoder(strings.NewReader(tastesFile)).DisallowUnknownFields().Decode(t); err != nil {
		panic("bot: tastes.toml: " + err.Error())
	}
	t.spells, t.devices = byID(t.Spells), byID(t.Devices)
	return t
})

func byID(powers []*power) map[string]*power {
	index := map[string]*power{}
	for _, p := range powers {
		index[p.ID] = p
	}
	return index
}
