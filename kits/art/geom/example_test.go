package geom_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

func Example() {
	from, to := geom.V(100, 400), geom.V(500, 200)
	fmt.Println(from.Towards(to, geom.EaseOut(0.5)))
	// Output: {400 250}
}
