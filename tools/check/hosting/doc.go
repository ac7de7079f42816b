// Package hosting tests docs/hosting.md as a host would follow it: installing
// the tool, and serving a build with nginx. Its tests are slow, and so are
// behind the build tag "full".
package hosting
