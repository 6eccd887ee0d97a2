package regress

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"coco/basic"
)

// formatVersion is the newest version of the recording format. Every later one must read it.
const formatVersion = 1

// maxRecording leaves room for the longest transcript with every byte escaped.
const maxRecording = 8 * basic.MaxOutput

// The sections of a recording.
const (
	endingSection     = "ending"
	transcriptSection = "transcript"
	screenSection     = "screen"
	printerSection    = "printer"
	variablesSection  = "variables"
	pictureSection    = "picture"
)

var sectionNames = []string{endingSection, transcriptSection, screenSection, printerSection, variablesSection, pictureSection}

// recording is a NAME.want file: settings, then the sections that the case pins.
type recording struct {
	header   []string // settings and comments, as written
	settings settings
	sections []section
}

type section struct {
	name  string
	lines []string
}

type settings struct {
	program, disk, tape, roms string // paths from the case's folder
	engine                    *basic.Engine
	limit                     float64
	big                       bool
}

func newRecording() *recording {
	return &recording{header: []string{fmt.Sprint("format: ", formatVersion)}}
}

// parseRecording reads a recording. Its errors start with a line number and a colon.
func parseRecording(data []byte) (*recording, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return nil, fmt.Errorf("1: %w", err)
	}
	r := &recording{}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimSuffix(text, "\x1a"))
	for i, line := range strings.Split(text, "\n") {
		if err := r.take(strings.TrimSpace(line)); err != nil {
			return nil, fmt.Errorf("%d: %w", i+1, err)
		}
	}
	return r, nil
}

func (r *recording) take(line string) error {
	if line == "" {
		return nil
	}
	if strings.HasPrefix(line, "--") {
		name := strings.Trim(line, "- ")
		if !slices.Contains(sectionNames, name) {
			return fmt.Errorf("unknown section %.30q (known: %s)", name, strings.Join(sectionNames, ", "))
		} else if r.section(name) != nil {
			return fmt.Errorf("a second %s section", name)
		}
		r.sections = append(r.sections, section{name: name})
		return nil
	}
	if len(r.sections) == 0 {
		r.header = append(r.header, line)
		return r.settings.take(line)
	}
	last := &r.sections[len(r.sections)-1]
	last.lines = append(last.lines, line)
	switch last.name {
	case variablesSection:
		_, err := parsePin(line)
		return err
	case transcriptSection, printerSection, screenSection:
		if !strings.ContainsAny(line[:1], "|:") {
			return fmt.Errorf("each line of the %s section starts with |", last.name)
		}
	}
	return nil
}

func (s *settings) take(line string) (err error) {
	if line[0] == '#' {
		return nil
	}
	key, value, _ := strings.Cut(line, ":")
	switch value = strings.TrimSpace(value); strings.TrimSpace(key) {
	case "format":
		if version, err := strconv.Atoi(value); err != nil || version < 1 || version > formatVersion {
			return fmt.Errorf("format %.10q is not one that this coco reads (1 to %d)", value, formatVersion)
		}
	case "program":
		s.program = value
	case "disk":
		s.disk = value
	case "tape":
		s.tape = value
	case "rom":
		s.roms = value
	case "engine":
		s.engine = new(basic.Engine)
		*s.engine, err = basic.ParseEngine(value)
	case "big":
		if s.big, err = strconv.ParseBool(value); err != nil {
			return errors.New("big is true or false")
		}
	case "limit":
		if s.limit, err = strconv.ParseFloat(value, 64); err != nil || !(s.limit > 0) {
			return errors.New("limit is a number of seconds, more than 0")
		}
	default:
		return fmt.Errorf("unknown setting %.30q (known: format, program, engine, big, limit, disk, tape, rom)", key)
	}
	return err
}

func (r *recording) section(name string) *section {
	if i := slices.IndexFunc(r.sections, func(s section) bool { return s.name == name }); i >= 0 {
		return &r.sections[i]
	}
	return nil
}

func (r *recording) String() string {
	var text strings.Builder
	write := func(lines ...string) {
		for _, line := range lines {
			text.WriteString(line)
			text.WriteByte('\n')
		}
	}
	write(r.header...)
	for _, s := range r.sections {
		write("-- " + s.name + " --")
		write(s.lines...)
	}
	return text.String()
}
