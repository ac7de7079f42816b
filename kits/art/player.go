package art

import "github.com/boxingarcade/boxingarcade/engine"

// Player returns the look of the player's boxer.
func Player(*engine.Canvas) Look { return newcomer() }

// PlayerName returns what the player's boxer is called.
func PlayerName(*engine.Canvas) string { return "You" }

func newcomer() Look {
	return Look{
		Skin: 0xeaa56e, Hair: 0x3a2230, Trunks: 0x12b5e8, Trim: engine.White, Gloves: 0x1f7dff,
		hair: spikes, extra: headband, brow: 2,
	}
}
