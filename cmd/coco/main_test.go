package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"coco/internal/shared"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"coco": main})
}

// TestScripts runs testdata/script. A script that needs the shared folder
// starts with "shared", which sets $SHARED; "status N ARGS" runs coco and
// requires that exit status.
func TestScripts(t *testing.T) {
	sharedDir, root := shared.Dir(), shared.Root()
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, ".data"))
			env.Setenv("ROOT", root)
			env.Values[scriptTest{}] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"shared": func(ts *testscript.TestScript, _ bool, _ []string) {
				if _, err := os.Stat(sharedDir); err != nil {
					if os.Getenv("CI") != "" {
						ts.Fatalf("CI needs the shared folder: %v", err)
					}
					ts.Value(scriptTest{}).(testscript.T).Skip("needs the shared folder (set COCO_SHARED)")
				}
				ts.Setenv("SHARED", sharedDir)
			},
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				status, err := 0, ts.Exec("coco", args[1:]...)
				if exit, ok := errors.AsType[*exec.ExitError](err); ok {
					status, err = exit.ExitCode(), nil
				}
				ts.Check(err)
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("exit status %d, want %s", status, args[0])
				}
			},
		},
	})
}

type scriptTest struct{}
