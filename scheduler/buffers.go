package scheduler

import (
	"sync"

	"github.com/pawlflow/pawl/statemachine"
)

// An instance grows some buffers as it runs, and most instances end within moments. So one that has ended passes its
// buffers on to a later one, which saves a loop or a parallel a third of its garbage.

type instanceBuffers struct {
	calls   []statemachine.Call
	records []statemachine.Record
	inputs  []statemachine.Input
	frames  statemachine.SpareFrames
}

// maxSpareRecords keeps the buffers of a wide instance from going to many narrow ones.
const maxSpareRecords = 64

var spareBuffers = sync.Pool{New: func() any { return new(instanceBuffers) }}

// takeBuffers gives buffers to an instance that has yet to be advanced.
func (inst *activeInstance) takeBuffers() {
	inst.buffers, _ = spareBuffers.Get().(*instanceBuffers)
	inst.swapBuffers()
}

// passOnBuffers takes the buffers from an instance that has ended, and has left memory.
func (inst *activeInstance) passOnBuffers() {
	if inst.buffers == nil || len(inst.inputs) > 0 || cap(inst.Effects.Records) > maxSpareRecords {
		return
	}
	inst.Effects.Reset()
	inst.swapBuffers()
	spareBuffers.Put(inst.buffers)
	inst.buffers = nil
}

func (inst *activeInstance) swapBuffers() {
	b := inst.buffers
	inst.Effects.Calls, b.calls = b.calls, inst.Effects.Calls
	inst.Effects.Records, b.records = b.records, inst.Effects.Records
	inst.inputs, b.inputs = b.inputs, inst.inputs
	inst.State.SwapSpareFrames(&b.frames)
}
