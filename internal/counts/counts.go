package counts

import "github.com/pawlflow/pawl/statemachine"

// Node is what has happened at one step.
type Node struct {
	// Attempts holds the duration of each attempt, and Failures counts those that gave an error.
	Attempts Histogram `json:"attempts,omitzero"`
	Failures int64     `json:"failures,omitzero"`
	Parked   int64     `json:"parked,omitzero"`
}

// Add adds the counts of other.
func (n *Node) Add(other *Node) {
	n.Attempts.Add(&other.Attempts)
	n.Failures += other.Failures
	n.Parked += other.Parked
}

// Flow is what has happened to the instances of a flow.
type Flow struct {
	Started   int64 `json:"started,omitzero"`
	Succeeded int64 `json:"succeeded,omitzero"`
	Failed    int64 `json:"failed,omitzero"`
	Cancelled int64 `json:"cancelled,omitzero"`
	Parked    int64 `json:"parked,omitzero"`
	// Lives holds the time from start to end of each instance that ended.
	Lives Histogram        `json:"lives,omitzero"`
	Nodes map[string]*Node `json:"nodes,omitempty"`

	// The rest tells of an engine more than of the flow, so metrics show it and reports don't keep it.
	Conflicts  int64     `json:"-"`
	TimerLag   Histogram `json:"-"`
	CommandLag Histogram `json:"-"`
}

// Node returns the counts of a step, for adding to.
func (f *Flow) Node(step string) *Node {
	if f.Nodes == nil {
		f.Nodes = map[string]*Node{}
	}
	return entry(f.Nodes, step)
}

// Reportable reports whether f has anything that reports keep.
func (f *Flow) Reportable() bool { return f.Started+f.Parked+f.Lives.Count > 0 || len(f.Nodes) > 0 }

// Add adds the counts of other.
func (f *Flow) Add(other *Flow) {
	f.addOwn(other)
	for step, n := range other.Nodes {
		f.Node(step).Add(n)
	}
}

// Pool is [Flow.Add] for a total over flows, whose steps all count as one with no name.
func (f *Flow) Pool(other *Flow) {
	f.addOwn(other)
	for _, n := range other.Nodes {
		f.Node("").Add(n)
	}
}

func (f *Flow) addOwn(other *Flow) {
	f.Started += other.Started
	f.Succeeded += other.Succeeded
	f.Failed += other.Failed
	f.Cancelled += other.Cancelled
	f.Parked += other.Parked
	f.Conflicts += other.Conflicts
	f.Lives.Add(&other.Lives)
	f.TimerLag.Add(&other.TimerLag)
	f.CommandLag.Add(&other.CommandLag)
}

// Key says whose counts they are, and of when. An empty Flow stands for all of the tenant's.
type Key struct {
	Tenant, Flow string
	Bucket
}

// Sheet holds counts by their keys.
type Sheet map[Key]*Flow

// At returns the counts under a key, for adding to.
func (s Sheet) At(key Key) *Flow { return entry(s, key) }

// Total adds the counts of other, whatever their time.
func (s Sheet) Total(other Sheet) {
	for key, f := range other {
		s.At(Key{Tenant: key.Tenant, Flow: key.Flow}).Add(f)
	}
}

// Spread adds a flow's counts of one moment to its bucket of every width, and to its tenant's.
func (s Sheet) Spread(tenant, flow string, at statemachine.Time, f *Flow) {
	for _, level := range Levels {
		bucket := level.Width.Bucket(at)
		s.At(Key{tenant, flow, bucket}).Add(f)
		s.At(Key{tenant, "", bucket}).Pool(f)
	}
}

func entry[K comparable, V any](m map[K]*V, key K) *V {
	v := m[key]
	if v == nil {
		v = new(V)
		m[key] = v
	}
	return v
}
