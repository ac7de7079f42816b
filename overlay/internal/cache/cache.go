// Package cache keeps values that are costly to make, within a bound.
package cache

// Cache keeps up to twice its size in values. What is in steady use is never
// dropped, so long as there is no more of it than the size.
type Cache[K comparable, V any] struct {
	size         int
	create       func(K) V
	recent, past map[K]V
}

// New returns a Cache that calls create for what it lacks.
func New[K comparable, V any](size int, create func(K) V) *Cache[K, V] {
	return &Cache[K, V]{size: size, create: create, recent: map[K]V{}, past: map[K]V{}}
}

// Get returns the value for key.
func (c *Cache[K, V]) Get(key K) V {
	value, found := c.recent[key]
	if found {
		return value
	}
	if value, found = c.past[key]; !found {
		value = c.create(key)
	}
	if len(c.recent) >= c.size {
		c.recent, c.past = c.past, c.recent
		clear(c.recent)
	}
	c.recent[key] = value
	return value
}
