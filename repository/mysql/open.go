package mysql

import (
	"cmp"
	"database/sql"
	"net"
	"time"

	"github.com/go-sql-driver/mysql"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// ioTimeout is longer than InnoDB's default wait for a lock.
const ioTimeout = time.Minute

// Open returns a store on the database that address names, as mysql://USER:PASSWORD@HOST:PORT/DATABASE, as a
// JDBC URL or as a DSN of go-sql-driver. Each takes that driver's options, and ssl-mode, ssl-ca, ssl-cert and
// ssl-key. The server may be Vitess, with a keyspace for the database. It doesn't connect yet.
func Open(address string) (repository.Store, error) {
	config, err := parse(address)
	if err != nil {
		return nil, err
	}
	config.Timeout = cmp.Or(config.Timeout, dialect.ConnectTimeout)
	config.ReadTimeout = cmp.Or(config.ReadTimeout, ioTimeout)
	config.WriteTimeout = cmp.Or(config.WriteTimeout, ioTimeout)
	config.MaxAllowedPacket = 0 // Ask the server, so that a statement too large is refused and not cut off.
	config.Logger = &mysql.NopLogger{}
	sockets := new(dialect.Sockets)
	if config.Net == "tcp" { // A program may have registered a network of its own.
		config.DialFunc = sockets.Track(new(net.Dialer).DialContext)
	}
	sharded, err := newVitess(config)
	if err != nil {
		return nil, errBadURL
	}
	nodes := &nodeConnector{cluster: new(cluster), programMaySendSeveral: config.MultiStatements}
	config.MultiStatements = true
	nodes.Connector, err = mysql.NewConnector(config)
	if err != nil {
		return nil, errBadURL
	}
	config.ClientFoundRows = true
	batchConnector, err := mysql.NewConnector(config)
	if err != nil {
		return nil, errBadURL
	}
	p := &batchSender{Connector: batchConnector, cluster: nodes.cluster}
	d := newDialect(p.cluster)
	pools := dialect.Open(nodes)
	batches := dialect.Open(p)
	p.db = batches.Write
	d.SendBatch = p.sendBatch
	d.SendStep = handOverStep
	d.OpensNodeTx = true
	d.Identify = sharded.identify
	pools.Include(batches)
	pools.Include(sharded.pools)
	pools.Sockets = sockets
	sharded.pools.Sockets = sockets
	return repository.New(d, pools), nil
}

// Store returns a store on a program's own pool, whose settings don't matter and stay as they are. Vitess
// needs [Open].
func Store(db *sql.DB) repository.Store {
	d := newDialect(new(cluster))
	d.Identify = refuseVitess
	return repository.New(d, dialect.Shared(db))
}
