package site

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
)

// languages returns those to build, with the one at the root first, and the
// catalogues that their pages fetch.
func (o Options) languages() ([]pages.Language, Files, error) {
	trees := []fs.FS{o.Sources}
	if o.Folder != "" {
		trees = append(trees, os.DirFS(o.Folder))
	}
	codes, err := o.chosenLanguages(trees)
	if err != nil {
		return nil, nil, err
	}
	var languages []pages.Language
	catalogues := Files{}
	for i, code := range codes {
		loaded, err := catalogue.Load(code, trees...)
		if err != nil {
			return nil, nil, err
		}
		language := pages.Language{Tag: loaded.Tag}
		if i > 0 {
			language.Folder = code + "/"
		}
		if loaded.Translates() {
			language.Translate, language.Catalogue = loaded.Translate, "words-"+code+".json"
			if catalogues[language.Catalogue], err = loaded.ForBrowser(); err != nil {
				return nil, nil, err
			}
		}
		languages = append(languages, language)
	}
	return languages, catalogues, nil
}

func (o Options) chosenLanguages(trees []fs.FS) (codes []string, err error) {
	known, err := catalogue.Codes(trees...)
	if err != nil {
		return nil, err
	}
	for _, name := range o.Languages {
		code, err := catalogue.CodeOf(name)
		switch {
		case err != nil:
			return nil, err
		case !slices.Contains(known, code):
			return nil, fmt.Errorf("there is no catalogue for the language %s, only for %s. To start one: "+
				"arcade translate -new %[1]s", code, strings.Join(known, ", "))
		case !slices.Contains(codes, code):
			codes = append(codes, code)
		}
	}
	if codes == nil {
		codes = known
	}
	if o.Host != "" { // whose build has one page
		codes = codes[:1]
	}
	return codes, nil
}
