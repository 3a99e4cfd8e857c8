// Package frozen holds databases that earlier releases wrote, with instances at rest in every kind of
// wait, and notices yet to be delivered. Its tests migrate each one and finish all that, on every kind of database.
//
// Each folder of testdata is one format: its schema in three dialects, its rows in clear and encrypted, the idempotency keys
// of the calls that had no outcome yet, and the ids of the jobs that workers held. This writes a folder from the present code:
//
//	go test ./test/frozen -freeze format-2
//
// That is only for a format that has not been released. Users' databases hold a released one, so when
// its test fails, mend the code or add a migration, and freeze the new format under a new name.
//
// The last format also bounds what may be stored, since its release runs beside the next one. A new field takes two
// releases: the first only reads and keeps it, and the second, which freezes a new format, writes it.
//
// The package has only tests, and nothing imports it.
package frozen
