//go:build unix

package main

import (
	"fmt"
	"strings"

	"coco/basic"
)

// measureNative compares the native engine with the ROM engine and with its peers.
func measureNative() error {
	all, err := workloads()
	if err != nil {
		return err
	}
	for _, w := range all {
		printed, err := w.agreedOutput()
		if err != nil {
			return err
		}
		onROM, err := perPass(w.on(basic.ROM))
		if err != nil {
			return err
		}
		native, err := perPass(w.on(basic.Native))
		if err != nil {
			return err
		}
		show(native*1000, "native.%s.ms-a-pass", w.name)
		show(onROM/native, "native.%s.times-rom-engine", w.name)

		if inGo[w.name] == nil {
			continue
		}
		words := strings.Fields(printed)
		for _, peer := range peers {
			seconds, err := perPass(peer.checked(w, words[len(words)-1]))
			if err != nil {
				return err
			}
			show(seconds/native, "native.%s.times-%s", w.name, peer.name)
		}
	}
	return nil
}

// agreedOutput returns what one pass prints, which must be the same on both engines.
func (w workload) agreedOutput() (string, error) {
	onROM, err := w.run(1, basic.Options{}, basic.EndedEnd)
	if err != nil {
		return "", err
	}
	native, err := w.run(1, basic.Options{Engine: basic.Native}, basic.EndedEnd)
	if err != nil {
		return "", err
	}
	if native.Transcript != onROM.Transcript {
		return "", fmt.Errorf("%s prints %q on the native engine, and %q on the ROM", w.name, native.Transcript, onROM.Transcript)
	}
	return onROM.Transcript, nil
}

func (w workload) on(engine basic.Engine) func(passes int) job {
	return func(passes int) job {
		return inProcess(func() error {
			_, err := w.run(passes, basic.Options{Engine: engine, NoTranscript: true}, basic.EndedEnd)
			return err
		})
	}
}
