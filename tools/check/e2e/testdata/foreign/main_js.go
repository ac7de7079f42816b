// Foreign is the arcade's program in the pseudo-language. The page's
// knownSentences is the catalogue.
package main

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/games/career"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/overlay"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/pseudo"
)

func translate(sentence string, _ int) string {
	if js.Global().Get("knownSentences").Get(sentence).Equal(js.ValueOf(true)) {
		return pseudo.Disguise(sentence)
	}
	return sentence
}

func main() {
	overlay.Start(games.All(), art.Portrait(), career.New(games.All()), translate)
	select {}
}
