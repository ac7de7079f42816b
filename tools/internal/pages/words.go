package pages

import (
	"html"
	"html/template"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// wording is the door for the words of the built pages. It is a pass over a
// finished page, so a template cannot go round it.
//
// Each stretch of text between tags is one message, and so is each attribute
// that a player meets. A template writes a sentence whole: {jab} becomes that
// key, {$game={{.Title}}} fills a slot, and {$name=<b></b>} fills one with markup.
// An aside that says that it is in English is left as it is.
type wording struct {
	door *text.Door
	keys keymap.Bindings // shown until the player's own are known
	// marking is door, but it marks each {action} that has a key. Afterwards that
	// could not be told from the same braces in someone's own words.
	marking *text.Door
}

func newWording(language Language, keys keymap.Bindings) wording {
	mark := func(name string) (string, bool) {
		action, known := engine.ParseAction(name)
		return "\x01" + name + "\x01", known && len(keys.Inputs(action)) > 0
	}
	return wording{door: language.Door(), keys: keys, marking: text.NewDoor(language.Translate, mark)}
}

var (
	textOrTag      = regexp.MustCompile(`<[^>]*>|[^<]+`)
	wordsAttribute = regexp.MustCompile(
		`( (?:alt|aria-label|placeholder|title|data-(?:title|ready|words)|name="description" content)=")([^"]*)"`)
	// The templates escape any "<" in a game's own words, so only they can make one of these.
	markupSlot = regexp.MustCompile(`(\{\$\w+=)(<.*?>)\}`)
	inEnglish  = regexp.MustCompile(`(?s)<aside [^>]*lang="en".*?</aside>`)
	setAside   = regexp.MustCompile(`\x00(\d+)\x00`) // the templates let no NUL through
	markedKey  = regexp.MustCompile(`\x01([a-z0-9-]+)\x01`)
)

// page returns some HTML with all its messages turned into words.
func (w wording) page(source string) string {
	var markup []string
	keep := func(finished string) string {
		markup = append(markup, finished)
		return "\x00" + strconv.Itoa(len(markup)-1) + "\x00"
	}
	source = inEnglish.ReplaceAllStringFunc(source, keep)
	source = replaceGroups(markupSlot, source, func(groups []string) string {
		return groups[1] + keep(w.page(groups[2])) + "}"
	})
	source = textOrTag.ReplaceAllStringFunc(source, func(piece string) string {
		if piece[0] != '<' {
			return w.withKeys(say(w.marking, piece))
		}
		return replaceGroups(wordsAttribute, piece, func(groups []string) string {
			return groups[1] + say(w.door, groups[2]) + `"`
		})
	})
	return replaceGroups(setAside, source, func(groups []string) string {
		index, _ := strconv.Atoi(groups[1])
		return markup[index]
	})
}

// say passes escaped text through a door, and keeps the space round it.
func say(door *text.Door, escaped string) string {
	trimmed := strings.TrimSpace(escaped)
	return strings.Replace(escaped, trimmed, html.EscapeString(door.Say(html.UnescapeString(trimmed))), 1)
}

// withKeys shows each marked action as its key.
func (w wording) withKeys(escaped string) string {
	return replaceGroups(markedKey, escaped, func(groups []string) string {
		action, _ := engine.ParseAction(groups[1])
		return w.page(string(w.key(action)))
	})
}

// key returns the element that shows an action's key.
func (w wording) key(action engine.Action) template.HTML {
	label := html.EscapeString(w.keys.Inputs(action)[0].Label(""))
	return template.HTML(`<kbd translate="no" data-key="` + action.String() + `">` + label + `</kbd>`)
}

// capital makes a label of one of the project's own lower-case names, once that
// has been through the door.
func (w wording) capital(name string) string {
	words := w.door.Say(name)
	first, size := utf8.DecodeRuneInString(words)
	return text.Verbatim(string(unicode.ToUpper(first)) + words[size:])
}

func replaceGroups(pattern *regexp.Regexp, source string, with func(groups []string) string) string {
	return pattern.ReplaceAllStringFunc(source, func(match string) string {
		return with(pattern.FindStringSubmatch(match))
	})
}
