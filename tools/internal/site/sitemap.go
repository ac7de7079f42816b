package site

import (
	"encoding/xml"
	"maps"
	"path"
	"slices"
	"strings"
)

const (
	sitemapName = "sitemap.xml"
	guideFolder = "guides/"
)

// sitemap lists the players' pages and the guides. Source listings are left
// for a crawler to find by their links.
func sitemap(baseURL string, forPlayers, forReaders Files) ([]byte, error) {
	names := slices.Collect(maps.Keys(forPlayers))
	for name := range forReaders {
		if strings.HasPrefix(name, guideFolder) {
			names = append(names, name)
		}
	}
	slices.Sort(names)

	type entry struct {
		Address string `xml:"loc"`
	}
	var list struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Pages   []entry  `xml:"url"`
	}
	for _, name := range names {
		if path.Ext(name) == ".html" {
			list.Pages = append(list.Pages, entry{baseURL + name})
		}
	}
	text, err := xml.MarshalIndent(list, "", "  ")
	return []byte(xml.Header + string(text) + "\n"), err
}
