package wasmfile

import (
	"bytes"
	"strings"
	"testing"
)

func TestJoiningSegmentsKeepsMemoryAndEverythingElse(t *testing.T) {
	const (
		code   = "\x0a\x81\x80\x80\x80\x00\x00" // its length is padded, as the linker pads it
		custom = "\x00\x02\x01x"
		// Addresses 1, 10 and 100. The last needs a second byte, to be positive.
		apart    = "\x03" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x0a\x0b\x01c" + "\x00\x41\xe4\x00\x0b\x01d"
		together = "\x02" + "\x00\x41\x01\x0b\x0aab\x00\x00\x00\x00\x00\x00\x00c" + "\x00\x41\xe4\x00\x0b\x01d"
	)
	file := func(data string) []byte {
		return append(AppendSized([]byte(Header+code+"\x0b"), []byte(data)), custom...)
	}
	got, err := JoinSegments(file(apart))
	if want := file(together); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got  %q, %v\nwant %q", got, err, want)
	}
	if _, err := JoinSegments(file(apart)[:20]); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("half a file gave the error %v", err)
	}
}
