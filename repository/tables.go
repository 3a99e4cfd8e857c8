package repository

import (
	"slices"

	"github.com/pawlflow/pawl/repository/internal/dialect"
	"github.com/pawlflow/pawl/statemachine"
)

// The widths of columns, as the MySQL schema has them.
const (
	nameBytes    = statemachine.MaxNameBytes
	keyBytes     = statemachine.MaxKeyBytes
	scopeBytes   = nameBytes + 10
	laneBytes    = 230
	tokenBytes   = 64 // a shape, or an engine's id
	wordBytes    = 16 // a status, or a kind of record
	stepBytes    = 1000
	messageBytes = 1<<16 - 1
)

type columns = []dialect.Column

func text(name string, maxBytes int) dialect.Column {
	return dialect.Column{Name: name, Type: dialect.Text, MaxBytes: maxBytes}
}

func document(name string) dialect.Column { return text(name, 0) }

func integer(name string) dialect.Column { return dialect.Column{Name: name, Type: dialect.Integer} }

func withDefault(c dialect.Column) dialect.Column {
	c.HasDefault = true
	return c
}

func bulk(op dialect.Op, table string, groups ...columns) *dialect.Bulk {
	return &dialect.Bulk{Op: op, Table: table, Columns: slices.Concat(groups...)}
}

// The columns of pawl_instance, by when they are written.
var (
	stepColumns = columns{
		text("id", idBytes), text("current_node", stepBytes), withDefault(integer("retry_times")),
		withDefault(text("error_code", keyBytes)), text("error_message", messageBytes), withDefault(integer("next_run_at")),
		integer("updated_at"), integer("revision"), withDefault(integer("crashes")),
		{Name: "has_parts", Type: dialect.Boolean, HasDefault: true}, document("state"), {Name: "data", Type: dialect.Text, KeepIfEmpty: true},
	}
	moveColumns = columns{
		withDefault(text("status", wordBytes)), withDefault(text("owner", tokenBytes)),
		withDefault(integer("version")), withDefault(text("shape", tokenBytes)),
	}
	startColumns = columns{
		text("tenant", nameBytes), text("flow", nameBytes), text("biz_id", keyBytes), text("parent_id", idBytes),
		integer("created_at"),
	}
	fenceColumn = columns{integer("revision")}
)

func (r *rows) addStep(c codec, row *Instance) {
	state := encodePayload(c, instanceState, idRow(row.ID), row.stateColumn())
	data := encodePayload(c, instanceData, idRow(row.ID), row.Data)
	message := encodeMessage(c, instanceMessage, idRow(row.ID), row.ErrorMessage)
	r.add(row.ID, row.CurrentNode, int64(row.RetryTimes), row.ErrorCode, message, nullable(int64(row.NextRunAt)),
		int64(row.UpdatedAt), row.Revision, int64(row.Crashes), row.HasParts, state, data)
}

func (r *rows) addMove(row *Instance) {
	r.add(row.Status.String(), nullable(row.Owner), int64(row.Version), row.Shape)
}

func (r *rows) addStart(row *Instance) {
	r.add(row.Tenant, row.Flow, row.BizID, nullable(row.ParentID), int64(row.CreatedAt))
}

func (r *rows) addQueued(c codec, instanceID string, row *Queued) {
	message := encodePayload(c, mailMessage, pairRow(instanceID, row.ID), row.Message)
	r.add(instanceID, row.ID, row.Lane, int64(row.DueAt), nullable(message))
}

func (r *rows) addEvent(c codec, e *Event) {
	const fresh = int64(1)
	data := encodePayload(c, eventData, idRow(e.ID), e.Data)
	r.add(e.ID, e.Tenant, e.Name, e.Key, e.SenderID, fresh, int64(e.SentAt), nullable(data))
}

var (
	keyColumns = columns{text("tenant", nameBytes), text("scope", scopeBytes), text("key_text", keyBytes), text("id", idBytes)}
	queueKey   = columns{text("instance_id", idBytes), text("id", nameBytes)}
	partKey    = columns{text("instance_id", idBytes), integer("list_id"), integer("list_index")}
	topicKey   = columns{text("tenant", nameBytes), text("name", scopeBytes), text("event_key", keyBytes)}
	waitKey    = slices.Concat(topicKey, columns{text("instance_id", idBytes), integer("visit")})
)

func updateInstances(groups ...columns) *dialect.Bulk {
	b := bulk(dialect.Update, "pawl_instance", groups...)
	b.Spare = "created_at"
	return b
}

// The writes to many rows.
var (
	insertInstances = bulk(dialect.Insert, "pawl_instance", stepColumns, moveColumns, startColumns)
	stepInstances   = updateInstances(stepColumns, fenceColumn)
	moveInstances   = updateInstances(stepColumns, moveColumns, fenceColumn)

	insertKeys = bulk(dialect.InsertNew, "pawl_key", keyColumns)
	deleteKeys = bulk(dialect.Delete, "pawl_key", keyColumns)

	insertQueued = bulk(dialect.InsertNew, "pawl_queue", queueKey,
		columns{text("lane", laneBytes), integer("due_at"), document("message")})
	deleteQueued = bulk(dialect.Delete, "pawl_queue", queueKey)

	insertParts = bulk(dialect.Insert, "pawl_part", partKey, columns{document("body")})
	deleteParts = bulk(dialect.Delete, "pawl_part", partKey)

	insertWaits = bulk(dialect.InsertNew, "pawl_wait", waitKey, columns{integer("grants")})
	deleteWaits = bulk(dialect.Delete, "pawl_wait", waitKey)

	insertEvents = bulk(dialect.InsertNew, "pawl_event", columns{text("id", idBytes)}, topicKey,
		columns{text("sender_id", keyBytes), integer("fresh"), integer("sent_at"), document("data")})
	deleteEvents = bulk(dialect.Delete, "pawl_event", columns{text("id", idBytes)})

	insertHistory = bulk(dialect.Insert, "pawl_history", columns{
		text("instance_id", idBytes), integer("seq"), integer("recorded_at"), text("kind", wordBytes),
		text("step", stepBytes), integer("attempt"), integer("micros"), text("error_code", keyBytes),
		text("error_message", messageBytes), document("detail"),
	})
	insertCallbacks = bulk(dialect.InsertNew, "pawl_callback", columns{
		text("id", idBytes), text("tenant", nameBytes), text("name", nameBytes), text("provider_id", keyBytes),
		text("subject", keyBytes), text("delivery", keyBytes), text("kind", wordBytes), text("type", keyBytes),
		integer("received_at"), text("outcome", wordBytes), document("results"), document("body"),
	})
	insertEngines = bulk(dialect.InsertNew, "pawl_engine", columns{
		text("id", tokenBytes), text("host", keyBytes), document("shapes"), integer("started_at"),
		integer("expires_at"), integer("renewals"), document("breakers"),
	})
	insertFlows = bulk(dialect.InsertNew, "pawl_flow", columns{
		text("shape", tokenBytes), text("name", nameBytes), integer("version"), integer("stored_at"), document("definition"),
	})
)
