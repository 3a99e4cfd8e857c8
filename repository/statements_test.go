package repository_test

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/binary"
	"io"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-sql-driver/mysql"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/pawlflow/pawl/internal/counts"
	"github.com/pawlflow/pawl/repository"
	pawlmysql "github.com/pawlflow/pawl/repository/mysql"
	"github.com/pawlflow/pawl/repository/postgres"
	"github.com/pawlflow/pawl/test/fixture"
	"github.com/pawlflow/pawl/test/testdb"
)

// Speed rests on these: a lone start and its step, then 500 of each, and last a transactional step whose node
// runs no statement. A comma parts the statements of one
// round trip, and a semicolon the round trips. On SQLite, one that runs for row after row is listed once.
var (
	onMySQL = []string{
		"SET, SET, START, INSERT key; INSERT instance, COMMIT, SET",
		"SET, SET, START, UPDATE instance; INSERT history, COMMIT, SET",
		"SET, SET, START, INSERT key; INSERT instance, COMMIT, SET",
		"SET, SET, START, INSERT instance; INSERT history, COMMIT, SET",
		"SET, SET, START, SAVEPOINT; RELEASE, SET, UPDATE instance, SET, INSERT history, COMMIT, SET",
	}
	onAProgramsMySQL = []string{
		"SET; SET; START; INSERT key; INSERT instance; COMMIT; SET",
		"SET; SET; START; UPDATE instance; INSERT history; COMMIT; SET",
		"SET; SET; START; INSERT key; INSERT instance; COMMIT; SET",
		"SET; SET; START; SELECT instance; INSERT instance; INSERT history; COMMIT; SET",
		"SET; SET; START; SAVEPOINT; RELEASE; SET; UPDATE instance; INSERT history; COMMIT; SET",
	}
	batchesOnPostgres = []string{
		"SELECT, INSERT key, INSERT instance",
		"SELECT, UPDATE instance, INSERT history",
		"BEGIN, SELECT, INSERT key; INSERT instance, COMMIT",
		"BEGIN, SELECT, UPDATE instance; INSERT history, COMMIT",
	}
	onPostgres = slices.Concat(batchesOnPostgres,
		[]string{"BEGIN, SELECT, SAVEPOINT; RELEASE, SELECT, WITH instance, INSERT history, COMMIT"})
	onAProgramsPostgres = slices.Concat(batchesOnPostgres,
		[]string{"BEGIN; SELECT, SAVEPOINT; RELEASE, SELECT, WITH instance, INSERT history; COMMIT"})
	onSQLite = append(
		slices.Repeat([]string{"BEGIN; INSERT key; INSERT instance; COMMIT", "BEGIN; UPDATE instance; INSERT history; COMMIT"}, 2),
		"BEGIN; SAVEPOINT; RELEASE; UPDATE instance; INSERT history; COMMIT")
)

func TestStatementsOfAStartAndAStep(t *testing.T) {
	each(t, func(t *testing.T, f *subject) {
		log := &statementLog{embedded: f.kind == testdb.SQLite}
		_, dsn := testdb.Driver(t, f.url)
		through := func(connector driver.Connector) *subject {
			db := sql.OpenDB(connector)
			t.Cleanup(func() { db.Close() })
			return f.on(db)
		}
		switch f.kind {
		case testdb.SQLite:
			fixture.Equal(t, through(logConnector{f.DB().Driver(), dsn, log}).statements(log), onSQLite)
		case testdb.Postgres:
			address := log.relayToPostgres(t, dsn)
			config := fixture.Must(pgx.ParseConfig(address))
			fixture.Equal(t, through(stdlib.GetConnector(*config)).statements(log), onAProgramsPostgres)
			fixture.Equal(t, f.with(fixture.Must(postgres.Open(address))).statements(log), onPostgres)
		default:
			config := fixture.Must(mysql.ParseDSN(dsn))
			config.Net = f.kind
			mysql.RegisterDialContext(config.Net, log.dial)
			fixture.Equal(t, through(fixture.Must(mysql.NewConnector(config))).statements(log), onAProgramsMySQL)
			fixture.Equal(t, f.with(fixture.Must(pawlmysql.Open(config.FormatDSN()))).statements(log), onMySQL)
		}
	})
}

func (f *subject) statements(log *statementLog) (got []string) {
	defer counts.Attach(f).Hold()()                // As an engine does.
	f.MustStart(fixture.Fresh(repository.NewID())) // It connects.
	for _, size := range []int{1, 500} {
		batch := fixture.Many(size, func(_ int, c *repository.Change) { c.Row.Owner = "engine" })
		got = append(got, log.during(func() { f.MustStart(batch...) }))
		for i, c := range batch {
			batch[i] = fixture.Next(c)
		}
		got = append(got, log.during(func() { f.MustCommit(batch...) }))
	}
	c := fixture.Fresh(repository.NewID())
	f.MustStart(c)
	transact := func() {
		c = fixture.Next(c)
		tx := fixture.Must(f.Begin(f.T.Context(), 0))
		fixture.Equal(f.T, fixture.Must(f.CommitTx(f.T.Context(), tx, c)), false)
	}
	transact() // It may connect.
	return append(got, log.during(transact))
}

type statementLog struct {
	embedded bool
	mu       sync.Mutex
	trips    []string
}

func (l *statementLog) during(work func()) string {
	l.take()
	work()
	return strings.Join(l.take(), "; ")
}

func (l *statementLog) take() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	trips := l.trips
	l.trips = nil
	return trips
}

var (
	comment   = regexp.MustCompile(`/\*.*?\*/`)
	tableName = regexp.MustCompile(`(?:INTO|UPDATE|FROM) pawl_(\w+)`)
)

func (l *statementLog) trip(statements ...string) {
	for i, text := range statements {
		statements[i] = strings.ToUpper(strings.Fields(comment.ReplaceAllString(text, ""))[0])
		if table := tableName.FindStringSubmatch(text); table != nil {
			statements[i] += " " + table[1]
		}
	}
	trip := strings.Join(statements, ", ")
	l.mu.Lock()
	defer l.mu.Unlock()
	if n := len(l.trips); !l.embedded || n == 0 || l.trips[n-1] != trip {
		l.trips = append(l.trips, trip)
	}
}

// relayToPostgres returns an address for a PostgreSQL server, and notes the statements that are run through it.
func (l *statementLog) relayToPostgres(t *testing.T, address string) string {
	parsed := fixture.Must(url.Parse(address))
	host := parsed.Host
	listener := fixture.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close() })
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			server := fixture.Must(new(net.Dialer).DialContext(t.Context(), "tcp", host))
			go func() { _, _ = io.Copy(client, server) }()
			go l.relay(client, server)
		}
	}()
	parsed.Host = listener.Addr().String()
	return parsed.String()
}

// relay passes each of a client's messages on, once it has been noted. A message is a letter, a length and a body,
// but the first has no letter.
func (l *statementLog) relay(client, server net.Conn) {
	defer server.Close()
	prepared := map[string]string{}
	var bound []string
	for head := make([]byte, 4); ; head = make([]byte, 5) {
		if _, err := io.ReadFull(client, head); err != nil {
			return
		}
		body := make([]byte, binary.BigEndian.Uint32(head[len(head)-4:])-4)
		if _, err := io.ReadFull(client, body); err != nil {
			return
		}
		texts := strings.SplitN(string(body), "\x00", 3)
		switch {
		case head[0] == 'Q' && !strings.HasPrefix(texts[0], "--"): // A query that isn't a ping.
			l.trip(strings.Split(texts[0], "; ")...)
		case head[0] == 'P': // Parse has a name and a text.
			prepared[texts[0]] = texts[1]
		case head[0] == 'B': // Bind has a portal and a name.
			bound = append(bound, prepared[texts[1]])
		case head[0] == 'S' && bound != nil: // Sync ends a round trip.
			l.trip(bound...)
			bound = nil
		}
		_, _ = server.Write(append(head, body...))
	}
}

// dial connects to a MySQL server, and notes the queries that are sent to it.
func (l *statementLog) dial(ctx context.Context, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	return logSocket{conn, l}, err
}

type logSocket struct {
	net.Conn
	log *statementLog
}

func (s logSocket) Write(packet []byte) (int, error) {
	const firstOfAQuery = "\x00\x03" // after three bytes of length
	if text, ok := strings.CutPrefix(string(packet[3:]), firstOfAQuery); ok {
		s.log.trip(strings.Split(text, "; ")...)
	}
	return s.Conn.Write(packet)
}

// logConnector's connections offer only prepared statements, so that everything passes through one place.
type logConnector struct {
	inner driver.Driver
	dsn   string
	log   *statementLog
}

func (c logConnector) Connect(context.Context) (driver.Conn, error) { return c.Open(c.dsn) }
func (c logConnector) Driver() driver.Driver                        { return c }

func (c logConnector) Open(dsn string) (driver.Conn, error) {
	conn, err := c.inner.Open(dsn)
	return logConn{conn, c.log}, err
}

type logConn struct {
	driver.Conn
	log *statementLog
}

func (c logConn) Prepare(query string) (driver.Stmt, error) {
	stmt, err := c.Conn.Prepare(query)
	return logStmt{stmt, func() { c.log.trip(query) }}, err
}

func (c logConn) BeginTx(ctx context.Context, options driver.TxOptions) (driver.Tx, error) {
	c.log.trip("BEGIN")
	tx, err := c.Conn.(driver.ConnBeginTx).BeginTx(ctx, options)
	return logTx{tx, c.log}, err
}

type logTx struct {
	driver.Tx
	log *statementLog
}

func (tx logTx) Commit() error {
	tx.log.trip("COMMIT")
	return tx.Tx.Commit()
}

type logStmt struct {
	driver.Stmt
	ran func()
}

func (s logStmt) ExecContext(ctx context.Context, args []driver.NamedValue) (driver.Result, error) {
	s.ran()
	return s.Stmt.(driver.StmtExecContext).ExecContext(ctx, args)
}
