package dialect

import (
	"context"
	"errors"
	"sync/atomic"
)

// NodeSavepoint is set as a node's transaction begins. It lasts only as long as that transaction, so it
// shows an end that database/sql knows nothing of.
const NodeSavepoint = "pawl_node"

// The statements on [NodeSavepoint].
const (
	SetNodeSavepoint     = "SAVEPOINT " + NodeSavepoint
	ReleaseNodeSavepoint = "RELEASE SAVEPOINT " + NodeSavepoint
)

// NodeTx is what the store and a connection tell each other about a node's transaction.
//
// database/sql spends a round trip on BEGIN, and another on COMMIT, and lets nothing go with either. So a store that
// opens its own pool wraps the driver's connections. If one finds a NodeTx in the context of its BeginTx, it begins,
// applies the settings and sets [NodeSavepoint] in one round trip. It must be the pool that the program sees, or a
// statement that was prepared there couldn't run in a node's transaction.
//
// If the connection's last [Step] was chained, the transaction is open already, and BeginTx sends nothing. Until then the
// connection says that it isn't valid, so the pool would close it rather than lend it out.
type NodeTx struct {
	Settings Settings
	// OnCut, if set, is to be called when the transaction can't be ended, and its connection is closed instead.
	OnCut func()
	// Incomplete is set if the server says that a rollback has left some writes in place.
	Incomplete atomic.Bool
}

// Cut calls OnCut.
func (n *NodeTx) Cut() {
	if n.OnCut != nil {
		n.OnCut()
	}
}

type nodeTxKey struct{}

// WithNodeTx returns the context in which to begin a node's transaction.
func WithNodeTx(ctx context.Context, node *NodeTx) context.Context {
	return context.WithValue(ctx, nodeTxKey{}, node)
}

// NodeTxIn returns what [WithNodeTx] has put into ctx, or nil.
func NodeTxIn(ctx context.Context) *NodeTx {
	node, _ := ctx.Value(nodeTxKey{}).(*NodeTx)
	return node
}

// Step is what follows a node's statements.
//
// A step that ends its transaction isn't sent at once. The connection keeps it, and sends it from the transaction's Commit, which
// rolls back if that fails. By then database/sql lets no statement through. Any earlier, one from a goroutine that the node has left
// behind could follow the step, and land in the next node's transaction.
type Step struct {
	// Writes begin with the fences, and nothing follows unless those hold.
	Writes []Write
	Ending Ending

	// Taken is set by [Dialect.SendStep], unless it has left the transaction as it was. Err is that of a step which it has sent.
	Taken bool
	Err   error
}

// ErrMissed says that a fence didn't hold. The transaction can only be rolled back.
var ErrMissed = errors.New("another writer has this instance, so Pawl rolls its step back")

// Ending is what becomes of a transaction after the writes of a [Step].
type Ending uint8

// The endings. All but the first need a connection that has begun with a [NodeTx].
const (
	StayOpen Ending = iota
	Commit
	// CommitAndChain also begins the next node's transaction, with the same settings.
	CommitAndChain
)
