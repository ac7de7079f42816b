// Package overlay is the HTML round the stage: the state screens, the HUD,
// captions, the announcer, touch buttons, settings and the sound lessons.
//
// It brings to life the elements that static/templates serves, and creates
// none during play. Its internal packages hold its wording and decisions, which
// need no browser, and the engine's platform: start at internal/browser.
package overlay
