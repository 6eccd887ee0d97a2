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
		if err := compareNative(w); err != nil {
			return err
		}
	}
	return nil
}

func compareNative(w workload) error {
	printed, err := w.agreedOutput()
	if err != nil {
		return err
	}
	names, rivals := []string{"rom-engine"}, []repeated{w.on(basic.ROM)}
	if inGo[w.name] != nil {
		words := strings.Fields(printed)
		for _, peer := range peers {
			names, rivals = append(names, peer.name), append(rivals, peer.checked(w, words[len(words)-1]))
		}
	}
	seconds, err := perPass(append(rivals, w.on(basic.Native))...)
	if err != nil {
		return err
	}
	native := seconds[len(rivals)]
	show(native*1000, "native.%s.ms-a-pass", w.name)
	for i, name := range names {
		show(seconds[i]/native, "native.%s.times-%s", w.name, name)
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

func (w workload) on(engine basic.Engine) repeated {
	return func(passes int) job {
		return inProcess(func() error {
			_, err := w.run(passes, basic.Options{Engine: engine, NoTranscript: true}, basic.EndedEnd)
			return err
		})
	}
}
