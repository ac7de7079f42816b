//go:build full

package balance

const targetSeeds, flagshipSeeds = usualSeeds, 40
