package dialect

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// Dialect is all that differs between databases.
type Dialect struct {
	// Name is the folder of its migrations, and Driver the name by which sqlx knows its placeholders.
	Name, Driver string
	Goose        goose.Dialect
	// Locker keeps migrations apart for as long as a session lasts. MigrationLock is a statement that does so
	// until its transaction ends. A database with one writer needs neither.
	Locker        lock.SessionLocker
	MigrationLock string
	// Identify, if set, is called before the store's first transaction. If the server needs another dialect, it
	// returns that one and its pools.
	Identify func(ctx context.Context, db Querier) (*Dialect, Pools, error)
	// Shards is nil unless the rows may be spread over several servers.
	Shards Shards
	// CheckVersion, if set, says why the store can't use a server, given its answer to SELECT version().
	CheckVersion func(version string) error
	// TableRules find tables that were made or altered in a way that breaks what the store relies on.
	TableRules []TableRule

	// Macros translates the marks in the store's queries:
	//
	//	{column}  text to be read as it is stored, whatever the connection's character set
	//	[index]   the index to use; [PRIMARY] is the primary key
	//	:now      the database's clock, in microseconds
	//	:lock     locks the rows read, for writing
	//	:latest   reads committed rows that an answer will rest on, even if they are newer than the transaction's snapshot
	//	:settled  waits for rows whose commit is under way, where one can be seen in part
	Macros *strings.Replacer
	// Bind readies a query with ? placeholders for the driver.
	Bind func(query string, args []any) (string, []any)
	// MultiQuery, if set, takes the place of a UNION. It returns one query that runs query for some sets of
	// arguments, which follow one another and are text or int64. Each row begins with the number of its set.
	MultiQuery func(query string, values []any, sets int) (string, []any)
	// Write applies b to some rows, whose values follow one another, and counts those it affected.
	Write func(ctx context.Context, tx *sql.Tx, b *Bulk, values []any) (int64, error)
	// SendBatch, if set, stores writes in one transaction of its own, in as few round trips as it can. It stores
	// nothing if a write with MustAffectAll misses a row. With shortWait, it waits for a lock only for [ShortLockTimeout].
	SendBatch func(ctx context.Context, writes []Write, shortWait bool) (stored bool, err error)
	// SendStep, if set, has what follows a node's statements done in one round trip. That releases [NodeSavepoint], applies the
	// settings of [StepStage], writes, and ends as the step asks.
	SendStep func(ctx context.Context, tx *sql.Tx, step *Step)
	// Cause says why the driver returned err.
	Cause func(err error) Cause
	// LastCause returns [Conflict] or [ReadOnly] if the last statement of tx failed for that reason, and otherwise
	// [Unknown]. It is nil where a transaction outlives a deadlock, and can't become writable while it is open.
	LastCause func(ctx context.Context, tx *sql.Tx) (Cause, error)
	// Incomplete reports whether the rollback that was the last statement has left some writes in place. It is
	// nil where every table has transactions.
	Incomplete func(ctx context.Context, db Querier) (bool, error)

	// BeforeWrite, if set, runs before each write, outside its transaction.
	BeforeWrite func(ctx context.Context)
	// SetUpConn, if set, runs before a transaction begins, on a server whose settings outlast one. It returns
	// the statement that puts them back, if it has changed any.
	SetUpConn func(ctx context.Context, conn *sql.Conn, settings Settings) (restore string, err error)
	// SetUpTx returns the statements, if any, that apply the settings to the transaction under way.
	SetUpTx func(settings Settings) string
	// EndAbandoned, if set, ends the sessions whose transactions have one of the tags, or have been idle for
	// [IdleTimeout] where the server has no timeout for that. It returns how many there were.
	EndAbandoned func(ctx context.Context, tx *sql.Tx, dead []Tag) (int, error)
	// EndMarked, if set, ends the session whose transaction has that [Settings.Mark]. It is for a server that goes on
	// with a statement, and keeps the transaction's locks, after its client has hung up.
	EndMarked func(ctx context.Context, tx *sql.Tx, mark uint64) error
	// OpenTransactions, if set, is a query for people. It lists the sessions that may hold locks on rows, oldest first.
	OpenTransactions string
	// NoWaitClause, if set, ends a query that fails at once on a row that another transaction has written. It is
	// for a server whose shortest wait for a lock is longer than [ShortLockTimeout].
	NoWaitClause string

	// OpensNodeTx says that the connections set up a node's transaction as they begin it. See [NodeTx].
	OpensNodeTx bool
	// Embedded says that the database is a file with one writer, which the store migrates itself.
	Embedded bool
	// UpdatesInsert says that an [Update] of several rows inserts those that are missing, and fails on a stale fence. So
	// Write needs them locked and checked first.
	UpdatesInsert bool
	// RecursiveScans says that a recursive query can hop through an index, reading one entry a hop.
	RecursiveScans bool
	// CatchesLockTimeouts says that a function or a trigger can catch the error of a wait for a lock, and go on.
	CatchesLockTimeouts bool
}

// TableRule is one thing that must be true of the store's tables.
type TableRule struct {
	// Query takes the list of the tables' names. Each row is a violation: a table, a column and what was found.
	Query string
	// Message is a format for those three, which says what is wrong and how to mend it.
	Message string
}

// Querier is a connection or a transaction.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// ShortLockTimeout is how long a write waits for a key that an open transaction holds.
const ShortLockTimeout = 100 * time.Millisecond

// IdleTimeout is how long a server waits for the next statement of a write. The store never pauses in one, so
// its process is frozen or cut off by then, and the locks that it holds are keeping other engines waiting.
const IdleTimeout = 5 * time.Second

// Settings are what one transaction asks of the server.
type Settings struct {
	// IdleTimeout, if set, is how long the server waits for a statement before it closes the connection.
	IdleTimeout time.Duration
	// ShortLockWait cuts each wait for a lock to [ShortLockTimeout], or as near as the server can.
	ShortLockWait bool
	Stage         Stage
	// Tag, if set, names the engine. It is shown to other sessions for as long as the transaction lasts.
	Tag Tag
	// Mark, which only a node's transaction has, is a random number by which [Dialect.EndMarked] finds its session.
	Mark uint64
}

// Tag stands for an engine. It is positive.
type Tag int32

// Stage is whose statements come next in a transaction.
type Stage uint8

// The stages.
const (
	// StoreStage is the whole of one of the store's own transactions.
	StoreStage Stage = iota
	// NodeStage is the start of a transactional step, whose statements are the user's.
	NodeStage
	// StepStage is the rest of that transaction, in which the store finds every row by its primary key.
	StepStage
)

// Pools are a store's connections. They may all be one pool.
type Pools struct {
	// Public is the one that the store's users see.
	Public, Read, Write *sql.DB
	// Snapshots, if set, takes the place of Read at repeatable read, and Nodes that of Write for a transactional node.
	Snapshots, Nodes *sql.DB
	// Owned are closed with the store.
	Owned []*sql.DB
	// Reconnect, if set, closes the connections that are idle.
	Reconnect func()
	// Sockets, if set, holds the connections of all the pools.
	Sockets *Sockets
}

// Include has the connections of other closed with p's own, both when idle and at the end.
func (p *Pools) Include(other Pools) {
	p.Owned = append(p.Owned, other.Owned...)
	own := p.Reconnect
	p.Reconnect = func() {
		if own != nil {
			own()
		}
		other.Reconnect()
	}
}

// Shared returns the pools of a store that does everything on db.
func Shared(db *sql.DB) Pools {
	return Pools{Public: db, Read: db, Write: db}
}

// Cause is why a statement failed.
type Cause uint8

// The causes.
const (
	Unknown   Cause = iota
	Conflict        // a deadlock or a serialization failure
	LockWait        // the wait for a lock ran out
	Duplicate       // a unique index refused the row
	BadWrite        // a size, a value, another constraint or a trigger refused it
	NoTable
	NotUndone      // a rollback left writes in a table that has no transactions
	NoSavepoint    // the transaction that had it has ended
	Aborted        // an earlier statement failed, and the transaction takes no more
	ReadOnly       // the server or the session takes no writes
	Denied         // the user lacks a grant
	UnknownSetting // the server or a pooler doesn't take a setting, such as an option of the URL
)

// The settings of a pool that the store opens on a server.
const (
	ConnectTimeout = 5 * time.Second
	poolSize       = 32
	idleTime       = 2 * time.Minute
)

// Open returns the pools of a store that connects to a server by itself.
func Open(c driver.Connector) Pools {
	db := sql.OpenDB(c)
	db.SetMaxOpenConns(poolSize)
	db.SetMaxIdleConns(poolSize)
	db.SetConnMaxIdleTime(idleTime)
	pools := Shared(db)
	pools.Owned = []*sql.DB{db}
	pools.Reconnect = func() {
		db.SetMaxIdleConns(0)
		db.SetMaxIdleConns(poolSize)
	}
	return pools
}
