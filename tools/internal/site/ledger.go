package site

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

// ledgerName is the file in which a build lists what it wrote, in the format
// of sha256sum. It is how the next build tells its own files from anyone else's.
const ledgerName = ".arcade-files"

// entry is one file with one content.
type entry struct{ name, digest string }

func entryFor(name string, data []byte) entry {
	return entry{name: name, digest: fmt.Sprintf("%x", sha256.Sum256(data))}
}

// ledger is the set of entries that a build may replace or delete.
type ledger map[entry]bool

func ledgerOf(files Files) ledger {
	l := ledger{}
	for name, data := range files {
		l[entryFor(name, data)] = true
	}
	return l
}

// readLedger returns an empty ledger for a folder that has none.
func readLedger(root *os.Root) (ledger, error) {
	text, err := root.ReadFile(ledgerName)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	l := ledger{}
	for line := range strings.Lines(string(text)) {
		if digest, name, found := strings.Cut(strings.TrimRight(line, "\r\n"), "  "); found {
			l[entry{name: name, digest: digest}] = true
		}
	}
	return l, nil
}

func (l ledger) write(root *os.Root) error {
	var text strings.Builder
	byName := func(a, b entry) int { return strings.Compare(a.name, b.name) }
	for _, e := range slices.SortedFunc(maps.Keys(l), byName) {
		text.WriteString(e.digest + "  " + e.name + "\n")
	}
	return writeWhole(root, ledgerName, []byte(text.String()))
}
