package config

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"
)

// Link is one in the footer.
type Link struct {
	Label Words
	URL   string
}

func linkKeys() []string { return []string{"label", "url"} }

func readLinks(list value, languages []string) (links []Link) {
	for _, entry := range list.items("two brackets round its heading, as in [[links]]") {
		entry.allow(linkKeys())
		label, target := entry.at("label"), entry.at("url")
		if len(entry.keys()) < len(linkKeys()) {
			entry.refuse("each link needs a label and a url")
		}
		link := Link{Label: label.words(longestTitle, languages), URL: strings.TrimSpace(target.text())}
		address, err := url.Parse(link.URL)
		if target.given() && (err != nil || !isOnTheWeb(address) && (address.Scheme != "mailto" || address.Opaque == "")) {
			target.refuse("url must begin with https://, http:// or mailto:, and %q does not", link.URL)
		}
		links = append(links, link)
	}
	return links
}

func isOnTheWeb(address *url.URL) bool {
	return (address.Scheme == "http" || address.Scheme == "https") && address.Hostname() != ""
}

func readBaseURL(v value) string {
	if !v.given() {
		return ""
	}
	address, err := FolderAddress(strings.TrimSpace(v.text()))
	if err != nil {
		v.refuse("base_url %v", err)
	}
	return address
}

// FolderAddress checks a site's address, and returns it ending in one slash.
// An error reads on from the name of the key or flag that gave it.
func FolderAddress(text string) (string, error) {
	address, err := url.Parse(text)
	switch {
	case err != nil || !isOnTheWeb(address):
		return "", fmt.Errorf("needs a whole http or https address, such as https://example.com/arcade/, not %q", text)
	case address.User != nil:
		return "", errors.New("must have no user name or password: every page would publish it")
	case strings.ContainsAny(text, "?#") || path.Ext(address.Path) == ".html":
		return "", fmt.Errorf("needs the address of a folder, with no page, query or fragment, not %q", text)
	}
	return strings.TrimRight(address.String(), "/") + "/", nil
}
