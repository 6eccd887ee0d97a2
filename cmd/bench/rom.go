//go:build unix

package main

import (
	"encoding/binary"
	"fmt"
	"image"
	"strconv"

	"coco/basic"
	"coco/emulator"
	"coco/internal/mame"
	"coco/rom"
)

// endless is more passes than a timed run has time for.
const endless = 99999

// Emulated seconds in a timed run. Each takes a few tenths of a second.
const (
	headlessSeconds = 500
	watchedSeconds  = 100
)

// mameLaps includes two for MAME to get up to speed.
const mameLaps = 7

const sampleRate = 48000 // MAME's

// measureROM compares the ROM engine with MAME, both running the free ROM.
func measureROM() error {
	all, err := workloads()
	if err != nil {
		return err
	}
	for _, plain := range all {
		if plain.needsDisk() {
			continue
		}
		for _, w := range []workload{plain, plain.poked()} {
			if err := compareWithMAME(w); err != nil {
				return err
			}
		}
	}
	return nil
}

func compareWithMAME(w workload) error {
	mameSpeed, err := w.speedInMAME()
	if err != nil {
		return err
	}
	seconds, err := least(inProcess(func() error {
		_, err := w.run(endless, basic.Options{Limit: headlessSeconds}, basic.EndedLimit)
		return err
	}), inProcess(w.watch))
	if err != nil {
		return err
	}
	headless, watched := seconds[0], seconds[1]
	show(headlessSeconds/headless, "rom.%s.times-real-speed", w.name)
	show(headlessSeconds/headless/mameSpeed, "rom.%s.times-mame", w.name)
	show(watchedSeconds/watched/mameSpeed, "rom.%s.with-picture-and-sound.times-mame", w.name)
	return nil
}

// speedInMAME returns how many times real speed MAME runs the workload at.
func (w workload) speedInMAME() (float64, error) {
	program, err := basic.Parse([]byte(w.text))
	if err != nil {
		return 0, err
	}
	result, err := mame.Run(program, []string{"RUN", strconv.Itoa(endless)}, mameLaps)
	if err != nil {
		return 0, err
	}
	const inputLine, directMode = 10, 0xFFFF
	if line := binary.BigEndian.Uint16(result.RAM[rom.CurrentLine:]); line <= inputLine || line == directMode {
		return 0, fmt.Errorf("%s is not running in MAME", w.name)
	}
	return result.Speed, nil
}

// watch runs the workload while drawing every frame and making every sample.
func (w workload) watch() error {
	session, err := w.start(endless, basic.Options{Limit: watchedSeconds})
	if err != nil {
		return err
	}
	m := session.Machine()
	m.WatchVideo(true)
	m.RecordAudio(sampleRate)
	frame := image.NewRGBA(image.Rect(0, 0, emulator.FrameWidth, emulator.FrameHeight))
	var samples []int16
	for session.Ended() == "" {
		session.Advance(emulator.FieldStart(m.Field() + 1))
		m.DrawFrame(frame)
		samples = m.AppendAudio(samples[:0])
	}
	_, err = w.finish(session, basic.EndedLimit)
	return err
}
