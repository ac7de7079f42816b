// Package static has the one call that a site's program makes with its games,
// [Main]. The folders beside it hold the page templates, styles and scripts
// that the arcade tool makes a site from.
package static
