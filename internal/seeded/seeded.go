// Package seeded gives the rapid property tests of a package that imports it a
// fixed seed, so that a run can be repeated. -rapid.seed=0 tries a random one.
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
