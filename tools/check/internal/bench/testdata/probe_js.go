package main

import (
	"runtime"
	"syscall/js"
)

// The benchmarks add this file to the program, to read Go's heap from the page.
var _ = installProbe()

func installProbe() bool {
	var stats runtime.MemStats
	js.Global().Set("goProbe", map[string]any{
		"nothing": js.FuncOf(func(js.Value, []js.Value) any { return nil }),
		"allocations": js.FuncOf(func(js.Value, []js.Value) any {
			runtime.ReadMemStats(&stats)
			return stats.Mallocs
		}),
		"liveBytes": js.FuncOf(func(js.Value, []js.Value) any {
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return stats.HeapAlloc
		}),
	})
	return true
}
