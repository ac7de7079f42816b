package browser

// Notice is a subject on which the page may have to tell the player something.
type Notice int

// The notices.
const (
	NoticeStorage Notice = iota // records or settings are not being saved
	NoticeAudio                 // there is no sound
	NoticeAddress               // part of the address was ignored
	NoticePad                   // a pad does nothing until its buttons are chosen
	noticeCount
)

// Notices holds the message on each subject, or "" for nothing any more.
type Notices struct {
	messages [noticeCount]string
	show     func(Notice, string)
}

// ShowWith sets what is told of each change. It is told at once of those standing.
func (n *Notices) ShowWith(show func(subject Notice, message string)) {
	n.show = show
	for subject, message := range n.messages {
		if message != "" {
			show(Notice(subject), message)
		}
	}
}

// about returns the function that sets one subject's message.
func (n *Notices) about(subject Notice) func(message string) {
	return func(message string) {
		changed := n.messages[subject] != message
		n.messages[subject] = message
		if changed && n.show != nil {
			n.show(subject, message)
		}
	}
}
