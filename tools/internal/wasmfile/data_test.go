package wasmfile

import "testing"

func TestNearSegmentsAreJoined(t *testing.T) {
	const (
		// Addresses 1, 10 and 100. The last needs a second byte, to be positive.
		apart    = "\x03" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x0a\x0b\x01c" + "\x00\x41\xe4\x00\x0b\x01d"
		together = "\x02" + "\x00\x41\x01\x0b\x0aab\x00\x00\x00\x00\x00\x00\x00c" + "\x00\x41\xe4\x00\x0b\x01d"
	)
	memory := InitialMemory(Cursor{file: []byte(apart), End: len(apart)})
	if got := string(DataFor(memory)); got != together {
		t.Errorf("got  %q\nwant %q", got, together)
	}
}
