package campaign_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine/campaign"
)

func ExampleLink_Path() {
	fmt.Println(campaign.Link{Label: "Train: Speed Bag", Game: "speed-bag"}.Path())
	// Output: games/speed-bag/index.html?career
}
