package bots

import "github.com/boxingarcade/boxingarcade/engine"

// undrawn spares the cost of a picture that the player does not look at.
type undrawn struct{ engine.Game }

func (undrawn) Draw(*engine.Canvas) {}

// blank is a surface that keeps nothing. Even a watcher is given only the tags.
type blank struct{}

func (blank) Clear(_, _ int)                                  {}
func (blank) SetTransform(_, _, _ float64)                    {}
func (blank) Save()                                           {}
func (blank) Restore()                                        {}
func (blank) Translate(_, _ float64)                          {}
func (blank) Rotate(float64)                                  {}
func (blank) Scale(_, _ float64)                              {}
func (blank) Opacity(float64)                                 {}
func (blank) ClipRect(_, _, _, _ float64)                     {}
func (blank) BeginPath()                                      {}
func (blank) MoveTo(_, _ float64)                             {}
func (blank) LineTo(_, _ float64)                             {}
func (blank) QuadTo(_, _, _, _ float64)                       {}
func (blank) Arc(_, _, _, _, _, _ float64)                    {}
func (blank) ClosePath()                                      {}
func (blank) Fill(engine.Color)                               {}
func (blank) Stroke(engine.Color, float64)                    {}
func (blank) FillRect(_, _, _, _ float64, _ engine.Color)     {}
func (blank) FillShape(engine.Shape, engine.Color)            {}
func (blank) StrokeShape(engine.Shape, engine.Color, float64) {}
func (blank) Gradient(_, _, _, _ float64, _, _ engine.Color)  {}
func (blank) Glow(_, _, _, _ float64, _ engine.Color)         {}
func (blank) Text(string, float64, float64, engine.TextStyle) {}
func (blank) Layer(engine.Layer, func(engine.Surface))        {}
