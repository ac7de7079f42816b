// Package layout tests the repository's own rules: what lies at the top, who
// may import whom, and what may go into the WebAssembly program.
package layout
