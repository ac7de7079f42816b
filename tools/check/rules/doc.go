// Package rules holds property tests of the combat rules. They are seeded, so
// every run tries the same fights; -rapid.seed and -rapid.checks try others.
package rules
