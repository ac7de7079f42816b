// Snapshot builds the site and writes it to standard output, as a gob of
// site.Files. Pages and pictures are made by running the games' own code, so
// to show a change, the server has to compile and run this afresh.
package main

import (
	"context"
	"encoding/gob"
	"log"
	"os"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

func main() {
	log.SetFlags(0)
	files, err := site.Build(context.Background(), site.Options{Sources: boxingarcade.Sources(), Games: games.All()})
	if err == nil {
		err = gob.NewEncoder(os.Stdout).Encode(files)
	}
	if err != nil {
		log.Fatal(err)
	}
}
