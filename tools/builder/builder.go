// Package builder is how the arcade tool reaches a module's games. Pages and
// pictures are made by running the games' own code, so the tool writes a small
// program that hands the module's list to [Run]. Nothing else need import it.
package builder

import (
	"bytes"
	"context"
	"encoding/gob"
	"encoding/json"
	"os"
	"os/signal"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// Run builds a site of these games, as the tool's request asks, and leaves it
// in a file for the tool to read.
func Run(games []engine.Definition, request, file string) error {
	return answer(site.Build, games, request, file)
}

// Extract is [Run] for the sentences that a site of these games has to translate.
func Extract(games []engine.Definition, request, file string) error {
	return answer(site.Sentences, games, request, file)
}

func answer[T any](
	job func(context.Context, site.Options) (T, error), games []engine.Definition, request, file string,
) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	options := site.Options{Sources: boxingarcade.Sources(), Games: games}
	if err := json.Unmarshal([]byte(request), &options); err != nil {
		return err
	}
	made, err := job(ctx, options)
	if err != nil {
		return err
	}
	var reply bytes.Buffer
	if err := gob.NewEncoder(&reply).Encode(made); err != nil {
		return err
	}
	return os.WriteFile(file, reply.Bytes(), 0o644)
}
