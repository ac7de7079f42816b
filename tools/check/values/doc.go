// Package values tests that what the console is shown of a program's memory is
// what Go itself reports. The browser tests try it in a page.
package values
