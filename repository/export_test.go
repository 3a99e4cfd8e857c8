package repository

import "context"

// PayloadColumns returns the names of the columns that the codec guards, as TABLE.COLUMN.
func PayloadColumns() (names []string) {
	for _, table := range payloadTables {
		for _, column := range table.payloads {
			names = append(names, column.table+"."+column.name)
		}
	}
	return names
}

// Decrypt decrypts a stored value of a row whose primary key has those texts, and then those numbers.
func Decrypt(s *Tables, table, column string, texts [2]string, numbers [2]int64, stored string) ([]byte, error) {
	return decodePayload(s.codec, payloadColumn{table, column}, rowKey{texts, numbers}, []byte(stored))
}

// BatchedEdit is an edit of a task, and what its batch made of it.
type BatchedEdit struct {
	ID      string
	Edit    TaskEditor
	Settled bool
	Err     error
}

// EditInOneBatch makes edits as if they had all come at once, and makes none of them alone afterwards.
func EditInOneBatch(ctx context.Context, s *Tables, edits []BatchedEdit) {
	queued := make([]*queuedEdit, len(edits))
	for i, e := range edits {
		queued[i] = &queuedEdit{id: e.ID, edit: e.Edit, done: make(chan struct{})}
		s.taskEdits.add(queued[i])
	}
	s.drainTaskEdits(ctx)
	for i, e := range queued {
		edits[i].Settled = e.settled
		edits[i].Err = e.err
	}
}

// CheckEngines says whether a later program could migrate the tables from one version to another now.
func CheckEngines(ctx context.Context, s *Tables, from, to int64) error {
	return s.checkEngines(ctx, from, to)
}

// ReleaseConnAfterCommit has a node's transaction give its connection back, as if its context had ended just after its commit.
func ReleaseConnAfterCommit(t *Tx) {
	t.chain.claimConn()
	t.chain.claimConn = func() bool { return false }
	t.restore = func() { _ = t.chain.conn.Close() }
}
