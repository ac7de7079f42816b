package config

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // for image.Decode
	_ "image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A logo is on every page, so it has to be small.
const (
	mostLogoBytes  = 200_000
	mostLogoPixels = 4096 // each way
)

// Logo is the owner's picture.
type Logo struct {
	Data      []byte
	Extension string      // by what it is, whatever it was called
	Image     image.Image // nil for an SVG
	Alt       Words
}

func logoPath(v value) string { return filepath.FromSlash(strings.ReplaceAll(v.text(), `\`, "/")) }

func readLogo(v, alt value, folder string, languages []string) *Logo {
	if !v.given() {
		if alt.given() {
			alt.refuse("logo_alt describes the logo, and there is no logo")
		}
		return nil
	}
	logo, err := openLogo(folder, logoPath(v))
	if err != nil {
		v.refuse("the logo %q %v", v.text(), err)
		return nil
	}
	if logo.Alt = alt.words(longestSentence, languages); !alt.given() {
		v.refuse(`a logo needs logo_alt = "...", to describe it to those who cannot see it`)
	}
	return logo
}

func openLogo(folder, name string) (*Logo, error) {
	if !filepath.IsLocal(name) {
		return nil, fmt.Errorf("must be a file beside %s, or in a folder there", Name)
	}
	name = filepath.Join(folder, name)
	data, err := os.ReadFile(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("is not there" + suggestFile(name))
	case err != nil:
		return nil, fmt.Errorf("cannot be read: %w", err)
	case len(data) > mostLogoBytes:
		return nil, fmt.Errorf("has %d KB, and may have %d. Save a smaller copy", (len(data)+999)/1000, mostLogoBytes/1000)
	case isSVG(data):
		return &Logo{Data: data, Extension: ".svg"}, nil
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || format != "png" && format != "jpeg" {
		return nil, errors.New("is not a PNG, JPEG or SVG picture")
	}
	if max(size.Width, size.Height) > mostLogoPixels {
		return nil, fmt.Errorf("is %d by %d pixels, and may be %d each way", size.Width, size.Height, mostLogoPixels)
	}
	logo := &Logo{Data: data, Extension: "." + strings.Replace(format, "jpeg", "jpg", 1)}
	if logo.Image, _, err = image.Decode(bytes.NewReader(data)); err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	return logo, nil
}

func suggestFile(missing string) string {
	entries, _ := os.ReadDir(filepath.Dir(missing)) // with no folder, there is nothing to suggest
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if name := nearest(filepath.Base(missing), names); name != "" {
		return fmt.Sprintf("; did you mean %q?", name)
	}
	return ""
}

// isSVG asks for the namespace too, as a browser shows nothing without it.
func isSVG(data []byte) bool {
	var root struct {
		XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false // drawing programs declare entities of their own
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	return decoder.Decode(&root) == nil
}
