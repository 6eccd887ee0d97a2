// Package seeded, when a test imports it, gives rapid's property tests a fixed
// seed, so that a run can be repeated. -rapid.seed=0 tries a random one.
package seeded

import (
	"flag"

	_ "pgregory.net/rapid" // defines the flag
)

func init() {
	if err := flag.Set("rapid.seed", "6809"); err != nil {
		panic(err)
	}
}
