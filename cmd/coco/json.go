package main

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io"
)

// jsonLine returns a value as JSON with a line end. A file's name need not be
// UTF-8, so stray bytes become U+FFFD and are no error.
func jsonLine(value any, options ...json.Options) ([]byte, error) {
	text, err := json.Marshal(value, append(options, jsontext.AllowInvalidUTF8(true))...)
	return append(text, '\n'), err
}

func printJSON(out io.Writer, value any) error {
	text, err := jsonLine(value)
	if err == nil {
		_, err = out.Write(text)
	}
	return err
}
