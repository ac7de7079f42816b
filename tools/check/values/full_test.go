//go:build full

package values

// played picks, for each form of the program, the run of every game that plays it through.
func played() map[string]string {
	return map[string]string{"linked": "/attentive", "rewritten": "/attentive"}
}

// looks is how often each run is read.
const looks = 10
