package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

var updatePictures = flag.Bool("update-pictures", false, "replace the reference pictures that no longer match")

// Pictures are compared by the mean colour of each small square, which
// anti-aliasing hardly moves.
const (
	pictureShrink      = 6  // stage pixels to one of a picture's
	squareSide         = 5  // in a picture's pixels
	mostColourDrift    = 20 // in any channel, out of 255
	mostChangedSquares = 2
)

// noLettering makes a canvas's words invisible, as their shapes depend on the
// computer's fonts.
const noLettering = `
for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
	for (const name of ["fillText", "strokeText"]) {
		const letter = prototype[name];
		prototype[name] = function (...args) {
			const opacity = this.globalAlpha;
			this.globalAlpha = 0;
			letter.apply(this, args);
			this.globalAlpha = opacity;
		};
	}
}`

// nextPicture runs a frame, and gives its stage as a PNG, without the bars round it.
const nextPicture = `((width, height) => {
	virtualClock.advance(50, 50);
	const stage = document.querySelector("#stage");
	const picture = Object.assign(document.createElement("canvas"), { width, height });
	const scale = Math.max(width / stage.width, height / stage.height);
	const context = picture.getContext("2d");
	context.imageSmoothingQuality = "high";
	context.setTransform(scale, 0, 0, scale, width / 2, height / 2);
	context.drawImage(stage, -stage.width / 2, -stage.height / 2);
	return picture.toDataURL().split(",")[1];
})(%d, %d)`

func picturePath(game engine.Definition) string {
	return filepath.Join("testdata", "pictures", game.Name+".png")
}

// expectReferencePicture compares the next frame of a page, which was opened
// with noLettering and a manual clock, with the game's picture in testdata.
func expectReferencePicture(t *testing.T, page *chrome.Page, game engine.Definition) {
	t.Helper()
	stage, path := game.StageSize(), picturePath(game)
	script := fmt.Sprintf(nextPicture, stage.Width/pictureShrink, stage.Height/pictureShrink)
	painted := chrome.Eval[[]byte](page, script)
	reference, err := os.ReadFile(path)
	if err == nil {
		err = comparePictures(painted, reference)
	}
	if err != nil && *updatePictures {
		err = os.WriteFile(path, painted, 0o644)
	}
	if err != nil {
		t.Errorf("the stage does not match %s: %v\nIf that is meant, run this test with -update-pictures.", path, err)
	}
}

func comparePictures(paintedPNG, referencePNG []byte) error {
	painted, err := png.Decode(bytes.NewReader(paintedPNG))
	if err != nil {
		return err
	}
	reference, err := png.Decode(bytes.NewReader(referencePNG))
	if err != nil {
		return err
	}
	if changed := changedSquares(painted, reference); changed > mostChangedSquares {
		return fmt.Errorf("%d squares have changed colour", changed)
	}
	return nil
}

func changedSquares(painted, reference image.Image) (changed int) {
	bounds := painted.Bounds()
	for y := 0; y < bounds.Dy(); y += squareSide {
		for x := 0; x < bounds.Dx(); x += squareSide {
			square := image.Rect(x, y, x+squareSide, y+squareSide).Intersect(bounds)
			if colourDrift(painted, reference, square) > mostColourDrift {
				changed++
			}
		}
	}
	return changed
}

// colourDrift returns how far apart two pictures' mean colours are in a square.
func colourDrift(a, b image.Image, square image.Rectangle) int {
	var red, green, blue int
	for y := square.Min.Y; y < square.Max.Y; y++ {
		for x := square.Min.X; x < square.Max.X; x++ {
			redA, greenA, blueA, _ := a.At(x, y).RGBA()
			redB, greenB, blueB, _ := b.At(x, y).RGBA()
			red += int(redA>>8) - int(redB>>8)
			green += int(greenA>>8) - int(greenB>>8)
			blue += int(blueA>>8) - int(blueB>>8)
		}
	}
	return max(engine.Abs(red), engine.Abs(green), engine.Abs(blue)) / (square.Dx() * square.Dy())
}

// A picture that was updated from a broken game would let that game stay broken.
func TestNoReferencePictureIsAllOneColour(t *testing.T) {
	for _, game := range games.All() {
		reference, err := os.ReadFile(picturePath(game))
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(reference))
		if err != nil {
			t.Fatal(err)
		}
		if changedSquares(picture, image.NewUniform(picture.At(0, 0))) <= mostChangedSquares {
			t.Errorf("a blank stage would match %s", picturePath(game))
		}
	}
}
