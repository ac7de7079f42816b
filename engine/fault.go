package engine

const (
	// This many faults, with no clean spell between them, stop the Session.
	fatalFaults = 8
	cleanSpell  = 120 // frames
)

type faultLog struct {
	recent      int
	framesSince int
	fatal       bool
}

func (f *faultLog) countFrame() {
	f.framesSince++
	if f.framesSince > cleanSpell {
		f.recent = 0
	}
}

// Recover turns a panic into a reported fault. Defer it in every callback
// from the browser, where a panic would otherwise end the whole program.
func (s *Session) Recover() {
	if cause := recover(); cause != nil {
		s.fault(cause)
	}
}

// fault lets one bad frame pass. If faults keep coming, it saves the run's
// records and stops.
func (s *Session) fault(cause any) {
	if s.faults.fatal {
		return
	}
	s.faults.recent++
	s.faults.framesSince = 0
	if s.faults.recent >= fatalFaults {
		s.stop()
	}
	s.platform.Fault(cause, s.faults.fatal)
}

func (s *Session) stop() {
	defer func() {
		s.faults.fatal = true
		// What keeps failing may be the very thing that stopping calls on.
		if cause := recover(); cause != nil {
			s.platform.Fault(cause, false)
		}
	}()
	s.report()
	s.Pause()
}
