//go:build full

package rules

import "testing"

func TestTenHoursOfAbuse(t *testing.T) {
	const tenHours = 600 * minute
	if total := abuseEverything(t, 5*minute, 1000); total < tenHours {
		t.Errorf("the games ran for only %v", total)
	}
}
