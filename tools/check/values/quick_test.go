//go:build !full

package values

// played picks the golden runs for each form of the program. Both play the game of odd values.
func played() map[string]string {
	return map[string]string{"linked": "^quick-draw/attentive", "rewritten": "^(glass-jaw|haymaker)/attentive"}
}

// looks is how often each run is read.
const looks = 5
