// Package pia emulates the Motorola MC6821 peripheral interface adapter.
//
// The chip has two like sides, A and B. Each has eight data pins, an interrupt
// input C1, a pin C2, and two addresses: data (or direction), then control.
//
//	control bit 7  C1 has had its edge; read only, cleared by reading the data
//	          5-3  11x: C2 is an output at level x; 10x: a strobe; 0xx: an input
//	            2  the first address is the data (1) or direction (0) register
//	            1  C1's edge is rising (1) or falling (0)
//	            0  bit 7 raises an interrupt
//
// Not emulated: C2's strobes and interrupts, which the Color Computer has no use for.
package pia

const (
	interruptEnable = 0x01
	risingEdge      = 0x02
	selectData      = 0x04
	c2Level         = 0x08
	c2Manual        = 0x30
	writable        = 0x3F
	c1Flag          = 0x80
)

// PIA is the chip. Its zero value is its state after reset.
type PIA struct{ A, B Side }

// Interrupt reports whether either side requests an interrupt.
func (p *PIA) Interrupt() bool { return p.A.Interrupt() || p.B.Interrupt() }

// Side is one half of the chip.
type Side struct{ output, direction, control byte }

// Interrupt reports whether the side requests an interrupt.
func (s *Side) Interrupt() bool {
	return s.control&(c1Flag|interruptEnable) == c1Flag|interruptEnable
}

// Control reads the control register.
func (s *Side) Control() byte { return s.control }

// SetControl writes the control register.
func (s *Side) SetControl(v byte) { s.control = s.control&c1Flag | v&writable }

// Peek returns what Read would, and changes nothing.
func (s *Side) Peek(inputs byte) byte {
	if s.control&selectData == 0 {
		return s.direction
	}
	return s.Pins(inputs)
}

// Read reads the data or direction register, given the levels that the outside
// puts on the pins.
func (s *Side) Read(inputs byte) byte {
	if s.control&selectData != 0 {
		s.control &^= c1Flag
	}
	return s.Peek(inputs)
}

// Write writes the data or direction register.
func (s *Side) Write(v byte) {
	if s.control&selectData != 0 {
		s.output = v
	} else {
		s.direction = v
	}
}

// Pins returns the levels on the data pins; those not driven take theirs from inputs.
func (s *Side) Pins(inputs byte) byte { return s.output&s.direction | inputs&^s.direction }

// C2 reports whether the chip has been told to drive C2 high.
func (s *Side) C2() bool { return s.control&(c2Manual|c2Level) == c2Manual|c2Level }

// WantsRise reports whether C1 responds to rising edges rather than falling ones.
func (s *Side) WantsRise() bool { return s.control&risingEdge != 0 }

// Edge tells the side that C1 has had the edge it responds to.
func (s *Side) Edge() { s.control |= c1Flag }

// Armed reports whether an Edge would raise a new interrupt.
func (s *Side) Armed() bool { return s.control&(c1Flag|interruptEnable) == interruptEnable }
