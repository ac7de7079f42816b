package sourcemap

import "encoding/json"

// outside stands for all the code that is not the project's.
var outside = Source{
	Address: "go-runtime.txt",
	Text: "This is the Go runtime, a library, or code that the compiler wrote.\n" +
		"The call stack names the function.\n",
}

// mappings builds a source map (ECMA-426). For WebAssembly it has one line,
// whose columns are offsets into the file.
type mappings struct {
	sources []Source
	indexes map[string]int // by address
	text    []byte

	// The last mapping: each is written as its difference from the one before.
	offset, source, line int
}

func newMappings() *mappings {
	return &mappings{sources: []Source{outside}, indexes: map[string]int{outside.Address: 0}, line: 1}
}

// add maps the code from an offset on to a line. Offsets must rise.
func (m *mappings) add(offset int, source Source, line int) {
	index, known := m.indexes[source.Address]
	if !known {
		index = len(m.sources)
		m.indexes[source.Address], m.sources = index, append(m.sources, source)
	}
	if len(m.text) > 0 {
		if index == m.source && line == m.line {
			return
		}
		m.text = append(m.text, ',')
	}
	const column = 0
	for _, change := range []int{offset - m.offset, index - m.source, line - m.line, column} {
		m.text = appendVLQ(m.text, change)
	}
	m.offset, m.source, m.line = offset, index, line
}

// appendVLQ writes a sign bit and then n, five bits to a digit, lowest first.
func appendVLQ(text []byte, n int) []byte {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	const more = 32
	bits := n << 1
	if n < 0 {
		bits = -n<<1 | 1
	}
	for ; bits >= more; bits /= more {
		text = append(text, digits[more+bits%more])
	}
	return append(text, digits[bits])
}

// encode includes the sources' text, since the published files have plain
// names, and a cache could answer for them with another build's.
func (m *mappings) encode() ([]byte, error) {
	var addresses, texts []string
	for _, source := range m.sources {
		addresses, texts = append(addresses, source.Address), append(texts, source.Text)
	}
	return json.MarshalIndent(map[string]any{
		"version":        3,
		"sources":        addresses,
		"sourcesContent": texts,
		"ignoreList":     []int{m.indexes[outside.Address]},
		"names":          []string{},
		"mappings":       string(m.text),
	}, "", "  ")
}
