package config

import (
	"bytes"
	_ "embed"
	"slices"
	"strings"
	"text/template"
)

//go:embed starter.toml
var starter string

// Starter returns a file that explains every key, and names all the games given.
// It sets nothing but the chosen games, if there are any.
func Starter(all, chosen []string) ([]byte, error) {
	const namesInALine = 6
	var data struct {
		All    []string
		Chosen string
	}
	for names := range slices.Chunk(all, namesInALine) {
		data.All = append(data.All, strings.Join(names, ", "))
	}
	if len(chosen) > 0 {
		data.Chosen = `"` + strings.Join(chosen, `", "`) + `"`
	}
	var text bytes.Buffer
	err := template.Must(template.New(Name).Parse(starter)).Execute(&text, data)
	return text.Bytes(), err
}
