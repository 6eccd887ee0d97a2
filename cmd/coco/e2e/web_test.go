//go:build linux

package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	"coco/internal/shared"
)

func TestWebPage(t *testing.T) {
	u := newUser(t, "make")
	browser := shared.Tool(t, "chromium")
	u.run("make", "-C", root, "web", "WEB="+u.dir)
	server := httptest.NewServer(http.FileServer(http.Dir(u.dir)))
	defer server.Close()

	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.ExecPath(browser), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopBrowser := chromedp.NewExecAllocator(t.Context(), options...)
	defer stopBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	evaluate := func(script string) string {
		result, err := chromedp.Run(ctx, chromedp.Evaluate[string](script))
		require.NoError(t, err)
		return result
	}
	shown := func() string {
		return evaluate(`document.body.innerText + document.getElementById("text").textContent`)
	}
	press := func(keys string, want string) {
		require.NoError(t, chromedp.Do(ctx, chromedp.KeyEvent(keys)))
		u.await(want, shown)
	}

	require.NoError(t, chromedp.Do(ctx, chromedp.Navigate(server.URL)))
	u.await("OK", shown)
	evaluate(`document.querySelector("canvas").focus(); ""`)
	press("10 print 2+3", "10 PRINT 2+3")
	press(kb.Enter, "2+3\n")
	evaluate(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", "run");
		dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
		""
	}`)
	u.await("RUN", shown)
	press(kb.Enter, "RUN\n 5\nOK")

	u.write("p.bas", `10 PRINT "DROPPED";6*7`)
	dragged := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{filepath.Join(u.dir, "p.bas")}, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		_, err := chromedp.Call(ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 100, Y: 100, Data: dragged})
		require.NoError(t, err)
	}
	u.await("DROPPED 42", shown)

	press(kb.F2, "neuron")
	press(kb.ArrowUp, "> unsaved-1")
	press(kb.Enter, " 5\nOK")
}
