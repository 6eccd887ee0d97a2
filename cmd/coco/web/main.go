//go:build js

// Command web is the machine in a browser; "make web" builds its page.
// A program of the catalogue can be named in the address: index.html?run=neuron.
package main

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"slices"
	"syscall/js"

	"coco/basic"
	"coco/cmd/coco/internal/console"
	"coco/cmd/coco/internal/window"
	"coco/programs"
)

func main() {
	var host browser
	name := ""
	if wanted := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search")).Call("get", "run"); !wanted.IsNull() {
		name = wanted.String()
	}
	session, err := basic.Start(nil, basic.Options{Live: true, NoTranscript: true})
	if err == nil {
		c := console.New(host, session, "")
		if name != "" {
			c.Send(console.Source{Name: name})
		}
		js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(js.Value, []js.Value) any {
			c.Send(console.KeepProgram) // goroutines run until all are idle, before the browser goes on
			return nil
		}))
		err = window.Run(context.Background(), c)
	}
	message := "coco has closed. Reload the page to start it again."
	if err != nil {
		message = err.Error()
	}
	js.Global().Get("document").Get("body").Set("textContent", message)
}

// browser is the console's host. It keeps typed-in programs in local storage.
type browser struct{}

func storage() js.Value { return js.Global().Get("localStorage") }

func keptName(n int) string { return fmt.Sprint("unsaved-", n) }

func keptKey(n int) string { return "coco/" + keptName(n) }

func (browser) kept() (kept []programs.Program) {
	defer func() { _ = recover() }() // storage that is switched off holds nothing
	for n := 1; ; n++ {
		text := storage().Call("getItem", keptKey(n))
		if text.IsNull() {
			return kept
		}
		source, _ := base64.StdEncoding.DecodeString(text.String()) // Keep wrote it
		kept = append(kept, programs.Program{Name: keptName(n), Summary: "typed in here", Source: source})
	}
}

func (b browser) Catalogue() []programs.Program { return append(programs.Bundled(), b.kept()...) }

func (b browser) Start(source console.Source) (*basic.Session, error) {
	options := basic.Options{Live: true, NoTranscript: true}
	if source.Data == nil {
		catalogue := b.Catalogue()
		i := slices.IndexFunc(catalogue, func(p programs.Program) bool { return p.Name == source.Name })
		if i < 0 {
			return nil, fmt.Errorf("%s: %w", source.Name, programs.ErrNotFound)
		}
		entry := catalogue[i]
		source.Data, options.Big, options.Files, options.BlankDisk = entry.Source, entry.Big, entry.Samples, entry.Disk
		if entry.Native {
			options.Engine = basic.Native
		}
	}
	program, err := basic.Parse(source.Data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source.Name, err)
	}
	return basic.Start(program, options)
}

func (browser) Ended(*basic.Session) bool { return false }

func (browser) Close(session *basic.Session) error { return session.Close() }

// Save offers the file as a download.
func (browser) Save(stem, extension string, data []byte) (string, error) {
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", "data:application/octet-stream;base64,"+base64.StdEncoding.EncodeToString(data))
	link.Set("download", stem+extension)
	link.Call("click")
	return "as a download", nil
}

func (b browser) Keep(listing []byte) (name string, err error) {
	kept := b.kept()
	if i := slices.IndexFunc(kept, func(p programs.Program) bool { return bytes.Equal(p.Source, listing) }); i >= 0 {
		return kept[i].Name, nil
	}
	defer func() {
		if refusal := recover(); refusal != nil { // how syscall/js passes on an exception
			err = fmt.Errorf("the browser's storage refused it: %v", refusal)
		}
	}()
	storage().Call("setItem", keptKey(len(kept)+1), base64.StdEncoding.EncodeToString(listing))
	return keptName(len(kept) + 1), nil
}
