package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/longodds/longodds/"

// layers lists every package from the top down. A package may import those on
// later lines, and those under its own folder.
var layers = []string{
	"cmd/longodds internal/api internal/release examples",
	"internal/cli",
	"internal/tui internal/web internal/protocol",
	"internal/sim internal/playtest",
	"internal/bot",
	"internal/session",
	"internal/store internal/manual internal/chart",
	"internal/odds",
	"internal/game", // the engine: this line and all below
	"internal/wishes internal/combat",
	"internal/party",
	"internal/gear internal/maze",
	"internal/content internal/event",
	"internal/wager",
	"internal/view",
	"rules/wish rules/garden rules/bag rules/wizardry",
	"item",
	"internal/chancetest",
	"chance",
	"internal/enum internal/safe internal/english internal/bounds internal/memo",
}

// hidden holds what the party may not know, so no client imports it.
var hidden = []string{"internal/combat", "internal/party", "internal/gear", "internal/maze", "internal/content", "internal/store"}

func under(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

// place returns a package's line in layers, or -1, and the entry that covers it.
func place(pkg string) (layer int, root string) {
	for i, line := range layers {
		for root := range strings.FieldsSeq(line) {
			if under(pkg, root) {
				return i, root
			}
		}
	}
	return -1, ""
}

// objection says why a package may not have an import, or "".
func objection(pkg, imported string) string {
	from, root := place(pkg)
	engine, _ := place("internal/game")
	target, ours := strings.CutPrefix(imported, module)
	to, _ := place(target)
	switch {
	case from < 0:
		return "the package has no place in layers"
	case !ours && under(imported, "math/rand") && pkg != "chance":
		return "all randomness goes through chance"
	case !ours && from >= engine && under(imported, "os", "time", "log", "syscall", "crypto/rand", "net/http", "database"):
		return "the engine does no I/O and reads no clock"
	case !ours, under(target, root):
		return ""
	case to <= from:
		return "imports point down"
	case under(target, "internal/chancetest", "internal/playtest"):
		return "only tests may import it"
	case under(pkg, "internal/tui", "internal/web", "internal/protocol", "internal/bot") && under(target, hidden...),
		under(pkg, "internal/bot") && under(target, "internal/game", "internal/session"):
		return "a client gets the view and nothing more"
	case under(pkg, "rules", "item", "chance", "examples") && under(target, "internal") && target != "internal/enum":
		return "a public package stands on its own"
	}
	return ""
}

func TestImportsKeepToTheLayers(t *testing.T) {
	top := filepath.Join("..", "..")
	imports := 0
	err := fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(top, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imports++
			imported, _ := strconv.Unquote(spec.Path.Value)
			if why := objection(path.Dir(name), imported); why != "" {
				t.Errorf("%s imports %s: %s", name, imported, why)
			}
		}
		return nil
	})
	if err != nil || imports == 0 {
		t.Fatalf("read %d imports: %v", imports, err)
	}
}

func TestEachKindOfBadImportIsCaught(t *testing.T) {
	for _, c := range [][2]string{
		{"internal/combat", module + "internal/game"},
		{"rules/bag", module + "rules/wish"},
		{"internal/tui/canvas", module + "internal/maze"},
		{"internal/bot", module + "internal/game"},
		{"internal/game", "time"},
		{"internal/web", "math/rand/v2"},
		{"item", module + "internal/safe"},
		{"internal/unheard", "fmt"},
	} {
		if objection(c[0], c[1]) == "" {
			t.Errorf("%s may import %s", c[0], c[1])
		}
	}
}
