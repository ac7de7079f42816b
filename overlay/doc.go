// Package overlay is the HTML round the stage: the state screens, the HUD,
// captions, the announcer, touch buttons, settings and the sound lessons.
//
// It brings to life the elements that static/templates serves, and creates
// none during play. Its wording and decisions are in internal packages, which
// need no browser.
package overlay
