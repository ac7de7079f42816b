package bench

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
)

func printHeadings(out io.Writer, headings ...string) {
	fmt.Fprintf(out, "| %s |\n|---%s|\n", strings.Join(headings, " | "), strings.Repeat("|---:", len(headings)-1))
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func mean[T int | float64](values []T) float64 {
	var sum T
	for _, value := range values {
		sum += value
	}
	return float64(sum) / float64(len(values))
}

func kilobytes(bytes int) float64 { return float64(bytes) / 1000 }
