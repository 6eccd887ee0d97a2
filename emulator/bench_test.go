package emulator

import "testing"

// workload multiplies by shifting and adding, and copies memory, as BASIC does.
const workload = `
	8E 0400 C6 20           ; ldx #$0400, ldb #32
	A6 80 8D 08 A7 1F       ; next: lda ,x+, bsr multiply, sta -1,x
	5A 26 F7 7E 8004        ; decb, bne next, jmp start
	34 04 97 50 C6 08 4F    ; multiply: pshs b, sta <$50, ldb #8, clra
	04 50 24 02 8B 9D       ; bit: lsr <$50, bcc skip, adda #$9D
	46 06 51 5A 26 F4       ; skip: rora, ror <$51, decb, bne bit
	96 51 4C 35 84          ; lda <$51, inca, puls b,pc`

// reportSpeed gives the emulated time as a multiple of the time taken.
func reportSpeed(b *testing.B, m *Machine) {
	b.ReportMetric(float64(m.Now())/float64(TicksPerSecond)/b.Elapsed().Seconds(), "x-real-speed")
}

func BenchmarkRun(b *testing.B) {
	for name, poke := range map[string]uint16{"normal": 65494, "poke65495": 65495, "poke65497": 65497} {
		b.Run(name, func(b *testing.B) {
			m := boot(workload, "")
			m.Write(poke, 0)
			for b.Loop() {
				m.runFor(TicksPerField)
			}
			reportSpeed(b, m)
		})
	}
}

func BenchmarkRunWithPictureAndSound(b *testing.B) {
	m := boot(workload, "")
	m.display(0, 0)
	m.WatchVideo(true)
	m.RecordAudio(sampleRate)
	frame, samples := m.Frame(), []int16(nil)
	for b.Loop() {
		m.runFor(TicksPerField)
		m.DrawFrame(frame)
		samples = m.AppendAudio(samples[:0])
	}
	reportSpeed(b, m)
}

func BenchmarkCopyFrom(b *testing.B) {
	from, to := boot(workload, ""), New(nil)
	for b.Loop() {
		to.CopyFrom(from)
	}
}
