package pages

// frontPage is the lobby or, with only one game, that game.
func frontPage(in Input) page {
	brand := in.Brand()
	if !in.HasLobby() {
		def := in.Games[0]
		return page{
			Input: in, path: "index.html", template: "game.html", Game: &game{Definition: def},
			Title: in.titled(def.Title), Description: Own(brand.Tagline, def.Pitch),
		}
	}
	return page{
		Input: in, path: "index.html", template: "lobby.html", Title: brand.Name(),
		Description: Own(brand.Tagline, "Boxing games for the browser, playable by keys, pad or touch, and by ear alone."),
	}
}

// sitePages lists the other pages that belong to no game.
func sitePages(in Input) []page {
	return []page{
		{
			Input: in, path: "settings.html", template: "settings.html", Title: in.titled("Settings"),
			Description: "Assists, sound, display and controls for every game.",
		},
		{
			Input: in, path: "boxer.html", template: "boxer.html", Title: in.titled("Your boxer"),
			Description: "Choose the name, build, hair and colours that you box with in every game.",
		},
		{
			Input: in, path: "records.html", template: "records.html", Title: in.titled("Your records"),
			Description: "See your records and medals in every game, and export, import or clear them.",
		},
		{
			Input: in, path: "players.html", template: "players.html", Title: in.titled("Who is playing?"),
			Description: "Give everyone who shares this browser their own records, settings, boxer and career.",
		},
		{
			Input: in, path: "sounds.html", template: "sounds.html", Title: in.titled("Learn the sounds"),
			Description: "Hear the cues that most games share, and what each one means.",
		},
	}
}
