package wager

import "sync"

// How many solutions each kind keeps. Whole distributions are large and are wanted
// again within a few keys; the ledger's single numbers are small and wanted always.
const (
	oddsKept = 128
	luckKept = 16_384
)

// A memo remembers a pure function's results. It starts afresh when it is full, so
// memory does not grow with the number of games.
type memo[K comparable, V any] struct {
	mu     sync.RWMutex
	values map[K]V
}

func (m *memo[K, V]) get(key K, limit int, find func() V) V {
	m.mu.RLock()
	value, ok := m.values[key]
	m.mu.RUnlock()
	if ok {
		return value
	}
	value = find()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.values == nil || len(m.values) >= limit {
		m.values = map[K]V{}
	}
	m.values[key] = value
	return value
}
