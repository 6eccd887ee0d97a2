// Package basictest runs folders of recorded BASIC cases under "go test".
package basictest

import (
	"os"
	"testing"

	"coco/basic"
	"coco/basic/regress"
)

// Run runs each case in a folder as a parallel subtest, on both engines. It
// fails if there are none. With COCO_UPDATE=1 in the environment it records
// them, as "coco test --update" does.
func Run(t *testing.T, folder string) {
	t.Helper()
	cases, err := regress.Find(folder)
	if err != nil {
		t.Fatal(err)
	}
	options := regress.Options{Engines: []basic.Engine{basic.ROM, basic.Native}, Update: os.Getenv("COCO_UPDATE") == "1"}
	found := false
	for c := range cases {
		found = true
		t.Run(c.Name(), func(t *testing.T) {
			t.Parallel()
			switch result := c.Run(options); result.Status {
			case regress.Failed:
				t.Errorf("%s\n%s", result.Message, result.Diff)
			case regress.Updated:
				t.Logf("%s\n%s", result.Message, result.Diff)
			}
		})
	}
	if !found {
		t.Errorf("no cases in %s", folder)
	}
}
