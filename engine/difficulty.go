package engine

// Level is one of the four difficulties. The zero Level is Medium.
type Level int

// The levels, easiest first.
const (
	Easy Level = iota - 1
	Medium
	Hard
	Expert
)

// Levels returns every level, easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert} }

// String returns the level's name as it appears in an address.
func (l Level) String() string {
	return [...]string{"easy", "medium", "hard", "expert"}[l-Easy]
}

// ParseLevel is the reverse of [Level.String].
func ParseLevel(name string) (Level, bool) {
	for _, level := range Levels() {
		if level.String() == name {
			return level, true
		}
	}
	return Medium, false
}

// Difficulty is the eleven values that a Level sets. An opponent's health is
// not among them: that belongs to the game.
type Difficulty struct {
	ReactionWindow  Millis  // the least time an opponent takes to answer
	TimingWindow    Percent // how wide the player's timing windows are
	Speed           Percent // how fast things come at the player
	Aggression      Percent // how readily an opponent attacks
	GuardRate       Percent // how often an opponent defends
	DamageDealt     Percent // by the player
	DamageTaken     Percent // by the player
	SpawnRate       Percent // how often things appear
	ScoreMultiplier Percent
	RampRate        Percent // how fast a run gets harder
	MistakeBudget   int
}

// Difficulty returns the level's values.
func (l Level) Difficulty() Difficulty {
	column := l - Easy
	return Difficulty{
		ReactionWindow:  [...]Millis{750, 500, 360, 260}[column],
		TimingWindow:    [...]Percent{140, 100, 80, 62}[column],
		Speed:           [...]Percent{80, 100, 115, 130}[column],
		Aggression:      [...]Percent{60, 100, 125, 150}[column],
		GuardRate:       [...]Percent{20, 40, 58, 75}[column],
		DamageDealt:     [...]Percent{125, 100, 90, 80}[column],
		DamageTaken:     [...]Percent{60, 100, 120, 145}[column],
		SpawnRate:       [...]Percent{80, 100, 120, 145}[column],
		ScoreMultiplier: [...]Percent{75, 100, 140, 200}[column],
		RampRate:        [...]Percent{60, 100, 130, 160}[column],
		MistakeBudget:   [...]int{5, 3, 2, 1}[column],
	}
}
