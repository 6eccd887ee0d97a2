package regress

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"path"
	"time"
)

// JUnit gathers results as a JUnit XML report. The zero value is ready to use.
type JUnit struct {
	cases           bytes.Buffer
	tests, failures int
	elapsed         time.Duration
}

type junitCase struct {
	XMLName xml.Name      `xml:"testcase"`
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// Add adds a result to the report.
func (j *JUnit) Add(result Result) error {
	entry := junitCase{Class: path.Dir(result.Name), Name: path.Base(result.Name), Time: fmt.Sprintf("%.3f", result.Elapsed.Seconds())}
	if result.Status == Failed {
		entry.Failure = &junitFailure{result.Message, result.Diff}
		j.failures++
	}
	j.tests++
	j.elapsed += result.Elapsed
	text, err := xml.Marshal(entry)
	fmt.Fprintf(&j.cases, "    %s\n", text)
	return err
}

// Bytes returns the report.
func (j *JUnit) Bytes() []byte {
	totals := fmt.Sprintf(`tests="%d" failures="%d" errors="0" time="%.3f"`, j.tests, j.failures, j.elapsed.Seconds())
	return fmt.Appendf(nil, "%s<testsuites %[2]s>\n  <testsuite name=\"coco\" %[2]s>\n%s  </testsuite>\n</testsuites>\n", xml.Header, totals, &j.cases)
}
