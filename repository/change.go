package repository

import (
	"encoding/json"

	"github.com/pawlflow/pawl/statemachine"
)

// Change is one transition of one instance, or its start. All of it is stored or none.
type Change struct {
	// Row is the instance afterwards, with its new Revision. Nil Data leaves the data as it is.
	Row Instance
	// Fence is the revision that the change was made from. A start has none.
	Fence int64
	// Follows, if set, is another instance's change, whose mail this one has taken before that was stored. This change is
	// stale unless the two are committed together. The mail then needs no row.
	Follows *Change
	// Moved says that Status, Owner, Version or Shape differ from the stored row's. An ordinary step
	// leaves them alone, and so touches no index.
	Moved bool
	// OthersChanged says that the instance's rows in pawl_place are to be replaced with Row.Others.
	OthersChanged bool
	Before        Before

	// Ordered says that a start is to be numbered among the events, so that its waits can tell which came after it.
	Ordered bool
	// Inserted is set by the store, on the start of a child, once it has seen that stored. It stays unset if the
	// business id was taken, or if the answer to the commit was lost.
	Inserted bool

	// TakenEvents has the ids of the events that the instance has taken under another key than its business id.
	TakenEvents []string
	// Indexed holds the instance's indexed values that have changed. An empty one is removed.
	Indexed []IndexedValue

	// DropJobs has the tokens of the jobs that no longer count against a downstream, and AddJobs the jobs that now do.
	DropJobs []int64
	AddJobs  []statemachine.DownstreamJob

	History []Entry
	// DropParts and then AddParts are applied.
	DropParts []PartID
	AddParts  []Part
	// Dequeue holds the ids of the instance's own queue rows that the change has dealt with.
	Dequeue []string
	// Enqueue holds the instance's own due work, and mail for others.
	Enqueue []Queued
	// Letters holds mail for instances of the same tenant whose ids aren't known here. They are
	// addressed after Children have been started.
	Letters []Letter
	// OpenWaits and then CloseWaits are applied.
	OpenWaits  []statemachine.Wait
	CloseWaits []statemachine.Wait
	Events     []Event
	Children   []Child
	// Of Tasks, the openings are stored first, and then the edits in order. They may queue mail for the instance itself.
	Tasks []TaskWrite
	// Notices, if set, returns the change's notices of the kinds that are wanted. The store calls it only if some
	// kind has a subscriber, so nothing is encoded otherwise.
	Notices func(c *Change, wanted []string) ([]Notice, error)
	News    News
}

// Letter is mail for the instance with that flow and business id, which fills in InstanceID.
type Letter struct {
	Flow  string
	BizID string
	Queued
}

// Child is an instance that another one starts.
type Child struct {
	Start *Change
	// Join, if set, is queued for the instance that already has the business id, where one does.
	Join *Queued
}

// Started is the outcome of a start.
type Started struct {
	// ID is that of the instance which has the business id: the new one, or else the first.
	ID        string
	Duplicate bool
}

// News is what a change's Notices function needs to know besides the row. The store doesn't read it.
type News struct {
	// Parked, if set, is why the change parks the instance.
	Parked *statemachine.Error
	// Final, if set, is the whole data of an instance that the change ends.
	Final json.Marshaler
	// Restarts counts the instance's restarts, so that each of its endings has a notice of its own.
	Restarts int
}

// Before is what a [Counter] needs to know of the time before a change. The store doesn't read it.
type Before struct {
	// Status is zero for a start.
	Status statemachine.Status
	// DueAt is when the work that the change took from the queue was due, if it took any.
	DueAt statemachine.Time
	// AskedAt is when a repair that it applied was mailed, if it applied one.
	AskedAt statemachine.Time
}
