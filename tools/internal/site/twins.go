package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

// brotliWindow, as a power of two, spans the whole program.
const brotliWindow = 24

// twin is a compressed copy of a file.
type twin struct {
	original, extension string
	data                []byte
	err                 error
}

// AddTwins puts a .br and a .gz copy beside each page and asset, for servers
// that can send those in its place. It is slow, and uses every processor.
func (f Files) AddTwins(ctx context.Context) error {
	var twins []*twin
	for name := range f {
		if deservesTwins(name) {
			twins = append(twins, &twin{original: name, extension: ".br"}, &twin{original: name, extension: ".gz"})
		}
	}
	// The program takes longer than all the rest together, so it goes first.
	slices.SortFunc(twins, func(a, b *twin) int { return cmp.Compare(len(f[b.original]), len(f[a.original])) })

	queue := make(chan *twin, len(twins))
	for _, t := range twins {
		queue <- t
	}
	close(queue)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for t := range queue {
				t.data, t.err = compress(ctx, f[t.original], t.extension)
			}
		})
	}
	workers.Wait()

	for _, t := range twins {
		if t.err != nil {
			return t.err
		}
		f[t.original+t.extension] = t.data
	}
	return nil
}

// deservesTwins leaves out what is compressed already, and the sources, which
// few fetch and which would treble the number of files to upload.
func deservesTwins(name string) bool {
	return !strings.HasPrefix(name, sourceFolder) && !forDevtools(name) &&
		!slices.Contains([]string{".png", ".jpg", ".go", ".mod"}, path.Ext(name))
}

func compress(ctx context.Context, data []byte, extension string) ([]byte, error) {
	var out bytes.Buffer
	var packer io.WriteCloser
	if extension == ".br" {
		options := brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: brotliWindow}
		packer = brotli.NewWriterOptions(&out, options)
	} else {
		packer, _ = gzip.NewWriterLevel(&out, gzip.BestCompression) // only a bad level is an error
	}
	// Writing in pieces lets Ctrl+C be heard.
	const pieceSize = 256 << 10
	for piece := range slices.Chunk(data, pieceSize) {
		if _, err := packer.Write(piece); err != nil || ctx.Err() != nil {
			return nil, errors.Join(err, ctx.Err())
		}
	}
	err := packer.Close()
	return out.Bytes(), err
}
