package content

import (
	"slices"
	"strings"
	"testing"
)

func TestAFaultyLayoutIsRefused(t *testing.T) {
	for want, damage := range map[string]func(*Layout){
		"19 rows":     func(l *Layout) { l.Sketch = l.Sketch[1:] },
		"21 cells":    func(l *Layout) { l.Sketch[3] += "~" },
		"needs one U": func(l *Layout) { l.Sketch[0] = strings.Repeat("U", len(l.Sketch[0])) },
		"cells wide":  func(l *Layout) { l.RoomMin = l.RoomMax + 1 },
	} {
		layout := *LayoutOf(1)
		layout.Sketch = slices.Clone(layout.Sketch)
		damage(&layout)
		if err := layout.check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}
