package chrome

import (
	"fmt"
	"runtime"
	"slices"
)

// Try uses the driver outside a test. It returns the first failure as an
// error, and closes the tabs that work opened.
func Try(work func(Reporter)) error {
	var a attempt
	done := make(chan struct{})
	go func() {
		defer close(done)
		work(&a)
	}()
	<-done
	for _, cleanup := range slices.Backward(a.cleanups) {
		cleanup()
	}
	return a.err
}

type attempt struct {
	err      error
	cleanups []func()
}

func (a *attempt) Helper()                {}
func (a *attempt) Cleanup(cleanup func()) { a.cleanups = append(a.cleanups, cleanup) }

func (a *attempt) Fatalf(format string, args ...any) {
	a.err = fmt.Errorf(format, args...)
	runtime.Goexit()
}
