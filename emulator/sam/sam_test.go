package sam

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func after(writes ...uint16) (s SAM) {
	for _, addr := range writes {
		s.Write(addr)
	}
	return s
}

func TestRates(t *testing.T) {
	assert.Equal(t, AddressDependent, after(65495).Rate())
	assert.Equal(t, Normal, after(65495, 65494).Rate())
	assert.Equal(t, Fast, after(65497).Rate())
	assert.Equal(t, Fast, after(65495, 65497).Rate())

	for addr, fast := range map[uint16]bool{
		0x0000: false, 0x7FFF: false, 0x8000: true, 0xFEFF: true, 0xFF00: false, 0xFF1F: false, 0xFF20: true, 0xFFFF: true,
	} {
		assert.False(t, after().IsFast(addr))
		assert.True(t, after(65497).IsFast(addr))
		assert.Equal(t, fast, after(65495).IsFast(addr), "%04X", addr)
		assert.Equal(t, fast && addr > IOStart, after(65495, 0xFFDF).IsFast(addr), "%04X, all RAM", addr)
	}
}

func TestCostOfFastCyclesBetweenSlowOnes(t *testing.T) {
	assert.EqualValues(t, 15, AfterFast(0, 1))
	var oneByOne Ticks
	for n := 1; n <= 20; n++ {
		oneByOne = AfterFast(oneByOne, 1)
		assert.Equal(t, oneByOne, AfterFast(0, n))
		assert.EqualValues(t, 16*(n/2+1), AfterSlow(oneByOne, 1)-SlowCycle, "%d fast cycles", n)
	}
}

func TestRAMAddress(t *testing.T) {
	const p1, ty, none = 0xFFD5, 0xFFDF, -1
	for _, test := range []struct {
		sam  SAM
		addr uint16
		want int
	}{
		{after(), 0x7FFF, 0x7FFF}, {after(), 0x8000, none},
		{after(p1), 0x0001, 0x8001}, {after(p1), 0x8000, none},
		{after(p1, ty), 0x0001, 0x0001}, {after(ty), 0xFEFF, 0xFEFF}, {after(ty), 0xFF00, none},
	} {
		got := none
		if physical, ok := test.sam.RAMAddress(test.addr); ok {
			got = int(physical)
		}
		assert.Equal(t, test.want, got, "%+v", test)
	}
}

func TestDisplayRowsRepeat(t *testing.T) {
	const start = 3 * startUnit
	for v, mode := range [][2]int{{32, 12}, {16, 3}, {32, 3}, {16, 2}, {32, 2}, {16, 1}, {32, 1}} {
		s, bytes, repeats := after(0xFFC7, 0xFFC9)|SAM(v), mode[0], mode[1]
		counter := s.StartField()
		for line := range 192 {
			for at := 0; at < bytes; at += BlockSize {
				assert.EqualValues(t, start+line/repeats*bytes+at, counter.NextBlock(s), "V=%d line %d", v, line)
			}
			counter.EndLine(s)
		}
	}
}

func TestShortLinesSkipTheRestOfAWideRow(t *testing.T) {
	s := SAM(6)
	counter := s.StartField()
	counter.NextBlock(s)
	counter.EndLine(s)
	assert.EqualValues(t, 32, counter.NextBlock(s))
}
