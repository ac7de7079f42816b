// Digests plays the golden runs whose players are named in its arguments, or
// with none, all of them, and prints a digest of each.
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"slices"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/golden"
)

func main() {
	runs, err := golden.Runs()
	if err != nil {
		log.Fatal(err)
	}
	for _, run := range runs {
		if players := os.Args[1:]; len(players) == 0 || slices.Contains(players, run.Player) {
			fmt.Println(run.Digest(io.Discard))
		}
	}
}
