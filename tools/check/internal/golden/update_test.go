package golden

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"log"
	"os"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

var update = flag.Bool("update", false, "have the bots play every game afresh, and keep those runs")

func TestMain(m *testing.M) {
	if flag.Parse(); *update {
		if err := keep(playAfresh()); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}

// playAfresh has each game played well, badly, and with every assist.
func playAfresh() (runs []Run) {
	play := func(run Run, limit engine.Millis, player bots.Player, adjust func(*engine.Assists)) {
		run.Seed = uint64(len(runs))
		bots.Play(run.Definition(), bots.Trial{
			Seed: run.Seed, Level: run.Level, Limit: limit,
			Sent: func(stroke bots.Stroke) { run.Strokes = append(run.Strokes, stroke) },
			Adjust: func(assists *engine.Assists) {
				adjust(assists)
				run.Assists = *assists
			},
		}, player)
		runs = append(runs, run)
	}
	asChosen := func(*engine.Assists) {}
	assisted := func(a *engine.Assists) {
		a.Speed, a.Waiting, a.AudioDelay, a.Captions, a.HighContrast, a.NoShake = 80, true, 120, true, true, true
	}
	for _, game := range games.All() {
		name := game.Name
		play(Run{Game: name, Player: "attentive"}, 400*engine.Second, gamebots.BySight(game), asChosen)
		play(Run{Game: name, Player: "random", Level: engine.Hard}, 150*engine.Second, bots.Random(game), asChosen)
		play(Run{Game: name, Player: "assisted"}, 60*engine.Second, bots.Random(game), assisted)
		play(Run{Game: name, Player: "listening", Level: engine.Expert}, 60*engine.Second, gamebots.ByEar(game),
			func(a *engine.Assists) { a.AudioDelay = 200 })
		if game.Versus != nil {
			play(Run{Game: name, Player: "two", Versus: true}, 120*engine.Second, bots.Random(*game.Versus),
				func(a *engine.Assists) { a.GuideCues, a.Captions, a.AudioDelay = true, true, 100 })
		}
	}
	return runs
}

func keep(runs []Run) error {
	var packed, digests bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if err := errors.Join(json.NewEncoder(packer).Encode(runs), packer.Close()); err != nil {
		return err
	}
	for _, run := range runs {
		digests.WriteString(run.Digest(io.Discard) + "\n")
	}
	packedRuns = packed.Bytes()
	return errors.Join(os.WriteFile("testdata/runs.json.gz", packedRuns, 0o644), os.WriteFile(digestsFile, digests.Bytes(), 0o644))
}
