//go:build full && linux

package orca

import "testing"

func TestAPlayerIsAddedChosenAndDeletedWithOrca(t *testing.T) {
	orca, page := openLobby(t)
	orca.waitToHear("Finished loading Boxing Arcade")
	orca.stopReading()
	page.Run(`localStorage["boxingarcade:history"] = JSON.stringify({version: 1, runs: [
		"2027-01-30T10:00:00 haymaker medium - lost 900 1 0 0 0",
		"2027-01-31T10:00:00 haymaker medium - won 5200 4 0 0 0"]})`)
	tabTo(orca, page, `a[href$="players.html"]`)
	orca.waitToHear("Players link")
	orca.press("Return")
	page.WaitState("ready")
	orca.waitToHear("Who is playing")
	orca.waitToHear(page.Text(".skill [data-trend]"))
	orca.stopReading()

	pressUntil(orca, page, "shift+Tab", "#new-name") // reading has left the focus at the end
	orca.waitToHear("New player’s name")
	for _, key := range []string{"b", "e", "n", "Return"} {
		orca.press(key)
	}
	orca.waitToHear("ben is added")

	pressUntil(orca, page, "shift+Tab", `#roster [value="2"]`)
	orca.waitToHear("ben")
	orca.press("Return")
	orca.waitToHear("ben is playing")

	tabTo(orca, page, "#delete")
	orca.press("Return")
	orca.waitToHear("Delete ben heading")
	tabTo(orca, page, "#confirm")
	orca.press("Return")
	orca.waitToHear("ben is deleted")
	orca.press("Return")
	orca.waitToHear("That is undone")
	for _, message := range page.Errors() {
		t.Errorf("console: %s", message)
	}
}
