package text

import (
	"strconv"
	"strings"
)

// Language translates one sentence, whose slots are empty, as in "Bout {$number}."
// count is the number that chooses a plural form, or -1. It returns a sentence
// with the same slots, in any order, and gives back one that it does not know.
// It is also given any number that stands alone, to write in its own way.
type Language func(sentence string, count int) string

// mostRemembered bounds a Door's memory of what it has said.
const mostRemembered = 512

// Door turns messages into what a player reads and hears. The zero value gives
// English, and leaves {jab} and the like as they are.
type Door struct {
	language Language
	keys     func(action string) (label string, known bool)
	said     map[string]string
}

// NewDoor returns a Door. keys gives what is bound to an action, by the action's
// name, in words that need no translating. Either argument may be nil.
func NewDoor(language Language, keys func(action string) (label string, known bool)) *Door {
	return &Door{language: language, keys: keys}
}

// Say returns a message as the player is to meet it. It allocates nothing for
// one that it has lately been given.
func (d *Door) Say(message string) string {
	if d.language == nil && strings.IndexByte(message, '{') < 0 {
		return message
	}
	words, known := d.said[message]
	if !known {
		if d.said == nil || len(d.said) == mostRemembered {
			d.said = map[string]string{}
		}
		words = d.render(message)
		d.said[message] = words
	}
	return words
}

func (d *Door) render(message string) string {
	sentence, values, count := d.takeApart(message)
	if d.language != nil && (hasWords(sentence) || isNumber(sentence)) {
		sentence = d.language(sentence, count)
	}
	return replaceBraces(sentence, func(inner string) string {
		if filled := values[inner]; len(filled) > 0 {
			values[inner] = filled[min(1, len(filled)-1):]
			return filled[0]
		}
		if strings.HasPrefix(inner, senseMark) {
			return ""
		}
		if d.keys != nil {
			if label, known := d.keys(inner); known {
				return label
			}
		}
		return "{" + inner + "}"
	})
}

// takeApart returns a message's sentence, the finished words for each of its
// slots, and the number that it counts.
func (d *Door) takeApart(message string) (sentence string, values map[string][]string, count int) {
	values, count = map[string][]string{}, -1
	sentence = replaceBraces(message, func(inner string) string {
		if number, unshown := strings.CutPrefix(inner, unshownCountMark); unshown && isNumber(number) {
			count, _ = strconv.Atoi(number)
			values["$"+countSlot] = []string{d.render(number)}
			return ""
		}
		slot, value, filled := strings.Cut(inner, "=")
		switch raw, verbatim := strings.CutPrefix(inner, verbatimMark); {
		case verbatim:
			slot, value = "$", strings.NewReplacer("%%", "%", "%(", "{", "%)", "}").Replace(raw)
		case !filled || !strings.HasPrefix(slot, "$"):
			return "{" + inner + "}"
		case slot == "$"+countSlot:
			count, _ = strconv.Atoi(value)
			fallthrough
		default:
			value = d.render(value)
		}
		values[slot] = append(values[slot], value)
		return "{" + slot + "}"
	})
	return sentence, values, count
}

// hasWords reports whether a sentence has a letter outside its slots, or a sense.
func hasWords(sentence string) bool {
	if strings.HasPrefix(sentence, "{"+senseMark) {
		return true
	}
	bare := replaceBraces(sentence, func(string) string { return "" })
	return strings.ContainsFunc(bare, func(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' })
}

func isNumber(sentence string) bool {
	digits := strings.TrimPrefix(sentence, "-")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

// replaceBraces replaces each outermost pair of braces, given what is between them.
func replaceBraces(message string, with func(inner string) string) string {
	var replaced strings.Builder
	from := 0
	for start, end := nextBraces(message, 0); start >= 0; start, end = nextBraces(message, from) {
		replaced.WriteString(message[from:start] + with(message[start+1:end]))
		from = end + 1
	}
	return replaced.String() + message[from:]
}
