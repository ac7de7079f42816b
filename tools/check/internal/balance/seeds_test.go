//go:build !full

package balance

// Enough to catch a game that has broken, in about a minute.
const targetSeeds, flagshipSeeds, knownCaseSeeds = 3, 10, 5
