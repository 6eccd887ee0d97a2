package basic_test

import (
	"fmt"
	"log"

	"coco/basic"
	"coco/basic/keys"
)

func ExampleRun() {
	program, err := basic.Parse([]byte(`10 INPUT "SIDE";S:PRINT "AREA";S*S;"SQ FT"`))
	if err != nil {
		log.Fatal(err)
	}
	typed, err := keys.Parse("12\n")
	if err != nil {
		log.Fatal(err)
	}
	report, err := basic.Run(program, basic.Options{Keys: typed, Limit: 60})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(report.Transcript, report.Ended)
	// Output:
	// SIDE? 12
	// AREA 144 SQ FT
	// end
}

func ExampleRun_error() {
	program, err := basic.Parse([]byte("10 DIM A(3)\n20 A(4)=1"))
	if err != nil {
		log.Fatal(err)
	}
	report, err := basic.Run(program, basic.Options{Engine: basic.Native})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Error)
	fmt.Println(report.Error.Meaning())
	fmt.Println(report.Error.Text)
	// Output:
	// ?BS ERROR IN 20
	// a subscript is outside the array
	// 20 A(4)=1
}

func ExampleSession_Variables() {
	program, err := basic.Parse([]byte(`10 N$="CO"+"CO":DIM W(1):W(1)=1/4`))
	if err != nil {
		log.Fatal(err)
	}
	session, err := basic.Start(program, basic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer session.Close()
	session.Advance(basic.Forever)
	for _, variable := range session.Variables() {
		for i, value := range variable.Values {
			fmt.Println(variable.Element(i), value.Printed())
		}
	}
	// Output:
	// N$ "COCO"
	// W(0) 0
	// W(1) .25
}
