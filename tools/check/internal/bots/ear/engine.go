package ear

// engineBots play the games that use no kit.
func engineBots() roster {
	return roster{
		"quick-draw":   func() Bot { return gunslinger{} },
		"heavy-bag":    func() Bot { return &bagSwinger{} },
		"roadwork":     func() Bot { return &jogger{} },
		"corner-coach": func() Bot { return &cornerman{} },
	}
}
