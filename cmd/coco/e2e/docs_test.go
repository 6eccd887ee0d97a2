//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/internal/shared"
)

var shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")

// The blocks marked sh are run as a reader would, in an empty folder. The built
// command stands in for "go install", which TestMain has in effect done.
func TestCommandsInTheDocs(t *testing.T) {
	for _, page := range []string{"README.md", "docs/testing.md"} {
		t.Run(page, func(t *testing.T) {
			u := newUser(t, "bash")
			u.env = append(u.env, "PATH="+filepath.Dir(binary)+":"+os.Getenv("PATH"))
			text, err := os.ReadFile(filepath.Join(root, page))
			require.NoError(t, err)
			blocks := shellBlock.FindAllStringSubmatch(string(text), -1)
			require.NotEmpty(t, blocks)
			for _, block := range blocks {
				t.Run("block", func(t *testing.T) {
					reader := &user{t, u.dir, u.env}
					if strings.Contains(block[1], "article.txt") {
						reader.run("cp", shared.Path(t, "sources", "banerjee-article.txt"), "article.txt")
					}
					script := strings.Replace(block[1], "go install ./cmd/coco", "", 1)
					assert.NotEmpty(t, reader.run("bash", "-eo", "pipefail", "-c", script))
				})
			}
			if recording := u.read("cases/area.want"); recording != "" {
				assert.Contains(t, string(text), recording)
			}
		})
	}
}
