//go:build full

package bench

const everyGame = true
