// Package rewriter tests that shrinking a program changes nothing that the
// games do.
package rewriter
