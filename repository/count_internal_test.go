package repository

import (
	"context"
	"testing"

	"github.com/pawlflow/pawl/internal/counts"
	"github.com/pawlflow/pawl/statemachine"
)

func steps(n int) []*Change {
	changes := make([]*Change, n)
	for i := range changes {
		changes[i] = &Change{
			Row:   Instance{Tenant: "default", Flow: "refund", Status: statemachine.Running, UpdatedAt: 1e15},
			Fence: 1, Before: Before{Status: statemachine.Running},
			History: []Entry{{Kind: statemachine.RecordAttempt, Step: []string{"check", "debit", "pay"}[i%3], Micros: int64(i) * 97}},
		}
	}
	return changes
}

func TestCountingAStepAllocatesNothing(t *testing.T) {
	sheet, changes, q := counts.Sheet{}, steps(100), new(session)
	if n := testing.AllocsPerRun(10, func() {
		q.counted = counted{holds: true}
		_ = q.count(context.Background(), changes) // It has no transaction, so a statement would panic.
		addChanges(sheet, q.counted.changes, counts.Minute.Bucket)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkCountingAStep(b *testing.B) {
	sheet, changes := counts.Sheet{}, steps(100)
	for b.Loop() {
		addChanges(sheet, changes, counts.Minute.Bucket)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(changes)), "ns/step")
}
