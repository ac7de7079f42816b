// The workout leans on all that the runtime finds from a program counter, and
// prints what happens. Only its own lines appear, so every form of the program
// should print the same.
package main

import (
	"path"
	"runtime"
	"strings"
)

type link struct {
	next  *link
	value [4]int
}

var garbage []*link

// churn frees what the collector takes to be dead, and overwrites it.
func churn() {
	runtime.GC()
	garbage = nil
	for range 200 {
		garbage = append(garbage, &link{value: [4]int{-1, -1, -1, -1}})
	}
}

func fresh(n int) *link { return &link{value: [4]int{n, n, n, n}} }

// descend grows the stack, and keeps different pointers alive at each call.
func descend(depth int, above *link) (sum int) {
	onStack := link{next: above, value: [4]int{depth}}
	first := fresh(depth)
	if depth%100 == 0 {
		churn()
	}
	sum += first.value[3]
	second := fresh(2 * depth)
	if depth > 0 {
		sum += descend(depth-1, &onStack)
	} else {
		for l := &onStack; l != nil; l = l.next {
			sum += l.value[0]
		}
	}
	return sum + second.value[2]
}

// relay is suspended in the middle of loops and branches.
func relay(in <-chan int, out chan<- int) {
	defer close(out)
	kept := fresh(7)
	for n := range in {
		switch n % 3 {
		case 0:
			continue
		case 1:
			for i := range 3 {
				out <- n*10 + i
			}
		default:
			churn()
			out <- kept.value[1]
		}
	}
}

func goroutines() (digest int) {
	in, out := make(chan int), make(chan int)
	go relay(in, out)
	go func() {
		for n := range 10 {
			in <- n
		}
		close(in)
	}()
	for n := range out {
		digest = (digest*31 + n) % 1000003
	}
	return digest
}

// report prints a recovered panic, and the way to it.
func report(cause any) {
	churn()
	if err, ok := cause.(error); ok {
		cause = err.Error()
	}
	print(cause.(string))
	pcs := make([]uintptr, 32)
	frames := runtime.CallersFrames(pcs[:runtime.Callers(0, pcs)])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasPrefix(frame.Function, "main.") {
			print(" < ", frame.Function, " ", path.Base(frame.File), ":", frame.Line)
		}
	}
	println()
}

func fail(how int, l *link, list []int) int {
	switch how {
	case 0:
		value := l.value[0]
		return value + l.next.value[0]
	case 1:
		return list[3]
	case 2:
		return how / len(list)
	}
	panic("thrown")
}

func recoverOnce(how int, l *link) (result *link) {
	result = fresh(how + 40)
	defer func() { report(recover()) }()
	return fresh(fail(how, l, nil))
}

// recoverInLoop has deferred calls that the compiler cannot count.
func recoverInLoop(times int) (result *link) {
	result = fresh(times)
	for range times {
		defer func() {
			if cause := recover(); cause != nil {
				report(cause)
			}
			result.value[0]++
		}()
	}
	return fresh(fail(3, nil, nil))
}

func main() {
	println("descend", descend(1000, nil))
	println("goroutines", goroutines())
	println("recovered", recoverOnce(0, nil).value[0])
	for how := range 4 {
		println("recovered", recoverOnce(how, fresh(1)).value[0])
	}
	println("recovered", recoverInLoop(3).value[0])
}
