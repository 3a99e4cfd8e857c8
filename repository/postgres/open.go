package postgres

import (
	"cmp"
	"database/sql"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// Open returns a store on the database that url names, as postgres://USER:PASSWORD@HOST:PORT/DATABASE
// with libpq's options, as a JDBC URL, or as libpq's keywords and values. The server may be behind a pooler in
// transaction mode. Of several hosts, it uses the primary. It doesn't connect yet.
func Open(url string) (repository.Store, error) {
	config, err := parse(url)
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, dialect.ConnectTimeout)
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "pawl")
	config.RuntimeParams["client_encoding"] = "UTF8"
	sockets := new(dialect.Sockets)
	config.DialFunc = sockets.Track(config.DialFunc)
	pools := dialect.Open(nodeConnector{newPrimaryConnector(config, sockets)})
	pools.Sockets = sockets
	d := newDialect(pools.Write)
	d.OpensNodeTx = true
	return repository.New(d, pools), nil
}

// Store returns a store on a program's own pool, whose settings it leaves as they are. Behind a pooler in
// transaction mode, open that pool with default_query_exec_mode=cache_describe.
func Store(db *sql.DB) repository.Store {
	return repository.New(newDialect(db), dialect.Shared(db))
}
