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

// trees returns those that may hold catalogues. Where two have a sentence, the later stands.
func (o Options) trees() []fs.FS {
	trees := []fs.FS{o.Sources}
	if o.Folder == "" {
		return trees
	}
	if root := o.Module.Root; root != "" && root != o.Folder {
		trees = append(trees, os.DirFS(root))
	}
	return append(trees, os.DirFS(o.Folder))
}

// languages returns those of some names, or else all, with the one at the root
// first, and the catalogues that their pages fetch.
func (o Options) languages(names []string) ([]pages.Language, Files, error) {
	trees := o.trees()
	codes, err := o.chosenLanguages(names, trees)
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
		language := pages.Language{Code: code, Tag: loaded.Tag}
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

func (o Options) chosenLanguages(names []string, trees []fs.FS) (codes []string, err error) {
	known, err := catalogue.Codes(trees...)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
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
