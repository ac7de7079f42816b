// Package text is the one door for words.
//
// A message is a plain string: the English, where it is written. One that needs
// a number or a name is a whole sentence with named slots, which [Fill] fills:
//
//	text.Fill("Bout {$number}: {$name}.", 3, "Vince Volt")
//
// That gives "Bout {$number=3}: {$name=Vince Volt}.", which is still a string,
// and still shows which sentence it is. A [Door] turns it into what the player
// reads or hears, in their language and with their keys for {jab} and the like.
// The engine passes all that a game says, letters, captions and reports through
// its Door, so a game need only never join words itself.
//
// Where the same English has two meanings, begin one with its sense, as in
// "{@correct}Right". Only a translator sees that.
package text

import (
	"strconv"
	"strings"
)

// Fill fills a sentence's slots, in the order in which they are written. A
// value is an int, or a string that is itself a message.
func Fill(sentence string, values ...any) string {
	var filled strings.Builder
	for _, value := range values {
		start, end := nextEmptySlot(sentence)
		if start < 0 {
			panic("too few slots in " + sentence)
		}
		filled.WriteString(sentence[:end] + "=" + asMessage(value) + "}")
		sentence = sentence[end+1:]
	}
	return filled.String() + sentence
}

// Count is [Fill] for a sentence with a plural form. The number goes in the
// slot {$count}, which either form may leave out, and the values in the others.
func Count(count int, one, many string, values ...any) string {
	sentence, number := many, strconv.Itoa(count)
	if count == 1 {
		sentence = one
	}
	before, after, shown := strings.Cut(sentence, "{$"+countSlot+"}")
	if !shown { // another language may still need it
		return Fill(sentence+"{"+unshownCountMark+number+"}", values...)
	}
	return Fill(before+"{$"+countSlot+"="+number+"}"+after, values...)
}

// Join sets whole sentences side by side, and leaves out any that is empty.
func Join(sentences ...string) string { return List(" ", sentences...) }

// List is [Join] with some punctuation between its items.
func List(between string, items ...string) string {
	var parts []string
	for _, item := range items {
		if item != "" {
			parts = append(parts, "{$="+item+"}")
		}
	}
	return strings.Join(parts, between)
}

// Verbatim marks text that is never translated, and whose braces are only
// braces: a player's own, or what a Door has already given.
func Verbatim(raw string) string {
	return "{" + verbatimMark + strings.NewReplacer("%", "%%", "{", "%(", "}", "%)").Replace(raw) + "}"
}

const (
	countSlot        = "count"
	verbatimMark     = "'"
	senseMark        = "@"
	unshownCountMark = "#"
)

func asMessage(value any) string {
	if number, isNumber := value.(int); isNumber {
		return strconv.Itoa(number)
	}
	return value.(string)
}

// nextEmptySlot returns the places of the braces of the first slot that has no
// value, or -1.
func nextEmptySlot(sentence string) (start, end int) {
	for start, end = nextBraces(sentence, 0); start >= 0; start, end = nextBraces(sentence, end) {
		if inner := sentence[start+1 : end]; strings.HasPrefix(inner, "$") && !strings.Contains(inner, "=") {
			break
		}
	}
	return start, end
}

// nextBraces returns the places of the next "{" and of the "}" that closes it, or -1.
func nextBraces(message string, from int) (start, end int) {
	depth := 0
	for i := from; i < len(message); i++ {
		switch {
		case message[i] == '{':
			if depth++; depth == 1 {
				start = i
			}
		case message[i] == '}' && depth > 0:
			if depth--; depth == 0 {
				return start, i
			}
		}
	}
	return -1, -1
}
