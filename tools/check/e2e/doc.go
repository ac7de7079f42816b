// Package e2e tests the built site in real Chromium. Its shared helpers are
// in helpers_test.go.
package e2e
