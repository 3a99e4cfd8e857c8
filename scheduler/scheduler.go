package scheduler

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/jonboulle/clockwork"
	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// Store is what the scheduler needs of the repository.
type Store interface {
	writeStore
	transactionStore
	queueStore
	leaseStore
	progressStore
	jobStore
	downstreamStore

	Classify(err error) repository.Fault
	// Locked is asked about writes, transactions and takeovers alike.
	Locked(ctx context.Context, ids []string) (map[string]bool, error)
}

// writeStore stores batches of intakes, changes and lookups.
type writeStore interface {
	Writers() int
	Sharded() bool
	ShardOf(instanceID string) int
	Take(ctx context.Context, intakes []repository.Intake) ([]repository.Taken, error)
	Commit(ctx context.Context, changes []*repository.Change) (stale []bool, err error)
	Look(ctx context.Context, looks []repository.Look) ([]*statemachine.Event, error)
}

// transactionStore runs the transactions of transactional calls.
type transactionStore interface {
	DB() *sqlx.DB
	Begin(ctx context.Context, timeout time.Duration) (*repository.Tx, error)
	InspectTx(ctx context.Context, tx *sqlx.Tx, instanceID string, failure error) (repository.TxState, error)
	EndedBeforeCut(ctx context.Context, tx *sqlx.Tx) bool
	BeginShared(ctx context.Context) (*repository.Tx, error)
	MayHaveTimedOut(took time.Duration) bool
	CommitTx(ctx context.Context, tx *repository.Tx, changes ...*repository.Change) (stale bool, err error)
	Revision(ctx context.Context, id string) (int64, error)
}

// queueStore finds work, and reads the instances that have it.
type queueStore interface {
	Lanes(ctx context.Context) ([]repository.Lane, error)
	Due(ctx context.Context, lane string, now statemachine.Time, owner string, limit int) ([]string, error)
	Load(ctx context.Context, ids []string) ([]*repository.Stored, error)
	LoadLazily(ctx context.Context, ids []string) ([]*repository.Stored, error)
	FetchParts(ctx context.Context, tx *repository.Tx, id string, revision int64, parts []repository.PartID) (repository.Fetched, error)
	ParkUndecryptable(ctx context.Context, id, owner string, park func(*repository.Stored) *repository.Change) error
	Mail(ctx context.Context, ids []string) ([]repository.Queued, error)
	Dequeue(ctx context.Context, instanceID string, ids []string) error
	Post(ctx context.Context, mail repository.Queued) error
	Pauses(ctx context.Context) ([]repository.Pause, error)
	Dispatch(ctx context.Context, now statemachine.Time, limit int) (map[string]int64, error)
}

// leaseStore keeps the engine's own row, and takes over from engines that have died.
type leaseStore interface {
	Reserve(ctx context.Context, id string, revision int64, engine string) error
	MarkCulprit(ctx context.Context, id string, revision int64, engine, message string) error
	Register(ctx context.Context, id, host string, lease time.Duration, shapesAndMarks []string) error
	Renew(ctx context.Context, id string, lease time.Duration, shapesAndMarks []string) (alive bool, err error)
	SaveBreakers(ctx context.Context, id string, breakers []repository.Breaker) error
	SaveStalls(ctx context.Context, id string, stalls []repository.Stall) error
	Retire(ctx context.Context, id string) error
	CountEngines(ctx context.Context, lately time.Duration) (live, dead int, err error)
	Owned(ctx context.Context, owner string) ([]string, error)
	Orphans(ctx context.Context, limit int) ([]repository.Instance, error)
	EndAbandoned(ctx context.Context) (int, error)
	Release(ctx context.Context, releases []repository.Release) (int, error)
}

// Catalog finds programs.
type Catalog interface {
	transition.Programs
	// Fetch makes a stored shape known to Program.
	Fetch(ctx context.Context, shape string) error
	// ShapesAndIndexMarks returns what the engine lists in its row: the shapes whose code is here, and their [repository.IndexMark]s.
	ShapesAndIndexMarks() []string
}

// Commit is a transition that has been stored.
type Commit struct {
	Row *repository.Instance
	// Was is the status before it, and zero for a start.
	Was     statemachine.Status
	Records []statemachine.Record
}

// Options configures a scheduler. Every field is required but Observe and Go.
type Options struct {
	Store   Store
	Catalog Catalog
	Invoker *nodes.Invoker
	Logger  *zap.Logger
	// Clock is the time of flows. Leases, polls of the database and the timeouts of attempts keep real time.
	Clock clockwork.Clock
	// Lease is how long after its last heartbeat an engine counts as dead.
	Lease time.Duration
	// Grace is how long a shutdown lets handlers run before it cancels them.
	Grace time.Duration
	// Capacity is the most instances held in memory at once.
	Capacity int
	// Observe is called on the loop after each commit, so it must be quick, and keep no part of it.
	Observe func(Commit)
	// Go starts a job on a goroutine, without waiting. A simulation sets it to decide the order of all jobs.
	Go func(job func())
}

// Scheduler runs instances. Its methods are safe for concurrent use.
type Scheduler struct {
	Options
	loop
	watchdog watchdog
	stalls   stalls
	progress unsavedProgress

	// Everything below belongs to the loop.
	now     statemachine.Time // when the present turn began
	session *leaseSession     // nil unless Run or RunDue is at work
	// renewals counts the heartbeats that went through. Each shows that the database takes writes.
	renewals int

	// The instances in memory.
	instances instanceSet
	released  recentMap[string, *activeInstance] // the parents that are remembered, by id
	ownEvents ownEvents
	alarms    alarms
	probation probation
	watchers  map[Name][]chan *Settled

	// Their calls.
	steps         stepTable
	transactions  transactions
	breakerReport breakerReport
	pauses        pauseCache
	work          workTable

	// Their writes.
	intakes writer[*intake, repository.Taken]
	commits writer[*commit, bool]
	lookups writer[*lookup, *statemachine.Event]
	delay   batchDelay
	pacer   pacer

	// The search for more work.
	poller       poller
	lanes        laneIndex
	claims       claimState
	queueFailing bool // the last poll or claim failed
}

// New returns a scheduler. It can start instances and send events at once, and runs them while
// [Scheduler.Run] or [Scheduler.RunDue] is at work.
func New(options Options) *Scheduler {
	s := &Scheduler{Options: options, watchers: map[Name][]chan *Settled{}}
	s.loop.turn = s.turn
	s.simulatedGo = options.Go
	s.watchdog.onTick = s.watchdogTick
	s.watchdog.stalls = &s.stalls
	s.instances = instanceSet{byID: map[string]*activeInstance{}, byName: map[Name]*activeInstance{}}
	s.alarms = alarms{clock: options.Clock, loop: &s.loop}
	s.steps.byName = map[stepKey]*stepTraffic{}
	s.intakes = s.intakeWriter()
	s.commits = s.commitWriter()
	s.lookups = s.lookupWriter()
	s.poller.loop = &s.loop
	s.claims.ignored = map[string]time.Time{}
	return s
}

// turn handles what has been posted, and then does all that it has made possible.
func (s *Scheduler) turn(posted []func()) {
	s.watchdog.turnBegins()
	defer s.watchdog.turnEnds()
	s.now = statemachine.TimeOf(s.Clock.Now())
	for _, handle := range posted {
		handle()
	}
	s.fireAlarms()
	for {
		s.launchCalls()
		s.beginTransactions()
		s.serveWorkers()
		if len(s.instances.dirty) == 0 {
			break
		}
		dirty := s.instances.dirty
		s.instances.dirty = nil
		for _, inst := range dirty {
			s.advance(inst)
		}
	}
	s.flushWrites()
	s.lookups.flush(s)
	if s.session != nil {
		s.reviewProbation()
		s.released.age(s.now, &s.alarms)
		s.ownEvents.numbered.age(s.now, &s.alarms)
		s.startClaim()
		s.poll()
		s.reportBreakers()
		s.renewShares()
		s.endSessionIfDone()
	}
	s.alarms.setTimer(s.now)
}
