//go:build linux

package e2e

import (
	"bytes"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"coco/internal/shared"
)

// How long a test waits for something to happen, and how often it looks.
const (
	patience = 60 * time.Second
	glance   = 50 * time.Millisecond
)

var (
	root   = shared.Root()
	binary string
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "coco-e2e")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "coco")
	build := exec.Command("go", "build", "-o", binary, "coco/cmd/coco")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		log.Panicf("%v: %s", err, out)
	}
	m.Run()
}

// user has a folder to work in, and a data folder of their own.
type user struct {
	*testing.T
	dir string
	env []string
}

func newUser(t *testing.T, tools ...string) *user {
	t.Parallel()
	for _, tool := range tools {
		shared.Tool(t, tool)
	}
	dir := t.TempDir()
	return &user{t, dir, append(os.Environ(), "XDG_DATA_HOME="+dir, "DISPLAY=", "WAYLAND_DISPLAY=", "TERM=xterm-256color", "COLORTERM=", "NO_COLOR=", "LC_ALL=C.UTF-8")}
}

func (u *user) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(u.Context(), name, args...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = u.dir, u.env, time.Second
	return cmd
}

func (u *user) run(name string, args ...string) string {
	u.Helper()
	out, err := u.command(name, args...).CombinedOutput()
	require.NoError(u, err, "%s", out)
	return string(out)
}

func (u *user) write(name, text string) {
	require.NoError(u, os.WriteFile(filepath.Join(u.dir, name), []byte(text), 0o666))
}

// read returns a file's text, or "" if it is not there yet.
func (u *user) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(u.dir, name))
	return string(data)
}

// await waits until look returns text that holds want.
func (u *user) await(want string, look func() string) {
	u.Helper()
	deadline := time.Now().Add(patience)
	for seen := look(); !strings.Contains(seen, want); seen = look() {
		require.True(u, time.Now().Before(deadline), "waiting for %q in %q", want, seen)
		time.Sleep(glance)
	}
}

// output is a buffer that one goroutine can write while another reads.
type output struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (o *output) Write(data []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.Write(data)
}

func (o *output) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.String()
}
