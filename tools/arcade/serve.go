package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"syscall"
	"time"

	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/live"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

func serve(flags *flag.FlagSet) cli.Work {
	addr := flags.String("addr", "127.0.0.1:8080", "the `host:port` to listen on; port 0 picks a free one")
	return func(ctx context.Context, out io.Writer) error {
		// Listening comes first, so that a bad address does not wait for a build.
		listener, err := listen(*addr)
		if err != nil {
			return err
		}
		defer listener.Close()

		fmt.Fprintln(out, "Building the site...")
		server := &http.Server{Handler: siteHandler(ctx, out), ReadHeaderTimeout: 10 * time.Second}
		context.AfterFunc(ctx, func() { server.Close() })
		fmt.Fprintf(out, "Play at %s (Ctrl+C stops the server)\n", addressOf(listener))
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	}
}

// siteHandler serves the module that the tool is run in or, anywhere else, the
// games that the tool was built with. It follows changes to the module and to
// the site's own files. The program is always as Go linked it.
func siteHandler(ctx context.Context, out io.Writer) http.Handler {
	here, _ := module.Find()
	folder := config.Find(here.Root)
	build := func() (site.Files, error) { return buildSite(ctx, site.Options{Module: here, Folder: folder}) }
	return live.Watch(ctx, here.Root, folder, build, out)
}

func listen(addr string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, fmt.Errorf("-addr needs a host and a port, such as 127.0.0.1:8080, not %q", addr)
	}
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use. Stop the program that has that port, "+
			"or choose another with -addr (127.0.0.1:0 picks a free one)", addr)
	}
	return listener, err
}

// addressOf returns an address that a browser on this computer can open.
func addressOf(listener net.Listener) string {
	addr := listener.Addr().(*net.TCPAddr)
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", addr.Port)
	}
	return fmt.Sprintf("http://%s/", addr)
}
