package repository

import (
	"context"

	"github.com/pawlflow/pawl/repository/internal/dialect"
	"github.com/pawlflow/pawl/statemachine"
)

// An instance's row shows one place: that of the branch which most needs attention. If it has branches at other
// steps, or parked with other errors, each of those has a row in pawl_place. An instance with one branch has none.

// Place is a step at which an instance is, and how it stands there.
type Place = statemachine.Place

var (
	deletePlaces = bulk(dialect.Delete, "pawl_place", columns{text("instance_id", idBytes)})
	insertPlaces = bulk(dialect.Insert, "pawl_place", columns{
		text("instance_id", idBytes), integer("serial_no"), text("tenant", nameBytes), text("flow", nameBytes),
		integer("version"), text("shape", tokenBytes), text("status", wordBytes), text("step", stepBytes), integer("retry_times"),
		text("error_code", keyBytes), text("error_message", messageBytes), integer("repeats"), integer("updated_at"),
	})
	deleteUnplaced = bulk(dialect.Delete, "pawl_unplaced", columns{text("instance_id", idBytes)})
)

// Place returns the place that the row shows.
func (r *Instance) Place() Place {
	return Place{Step: r.CurrentNode, Status: r.Status, Code: r.ErrorCode, Message: r.ErrorMessage, Attempts: r.RetryTimes}
}

// Places returns every place at which the instance is, beginning with the one that its row shows.
func (r *Instance) Places() []Place {
	others := r.Others
	if others == nil && r.State != nil {
		// If the state can't be read, the row is all that is known of the instance.
		situation, _ := statemachine.ReadSituation(r.State)
		others = situation.Others
	}
	return append([]Place{r.Place()}, others...)
}

// addPlaces adds a row for each of an instance's other places.
func (r *rows) addPlaces(c codec, row *Instance) {
	type stepStatus struct {
		step   string
		status statemachine.Status
	}
	own := row.Place()
	counted := map[stepStatus]bool{{own.Step, own.Status}: true}
	for i, p := range row.Others {
		var repeats int64
		if counted[stepStatus{p.Step, p.Status}] {
			repeats = 1
		}
		counted[stepStatus{p.Step, p.Status}] = true
		message := encodeMessage(c, placeMessage, numberedRow(row.ID, int64(i)), p.Message)
		r.add(row.ID, int64(i), row.Tenant, row.Flow, int64(row.Version), row.Shape, p.Status.String(), p.Step,
			int64(p.Attempts), p.Code, message, repeats, int64(row.UpdatedAt))
	}
}

type otherPlace struct {
	instanceID string
	serial     int64
	Place
}

var selectOtherPlaces = selection[otherPlace]{
	`SELECT instance_id, serial_no, {step}, status, {error_code}, {error_message}, retry_times FROM pawl_place [PRIMARY]
	WHERE instance_id IN (?) ORDER BY instance_id, serial_no`,
	func(p *otherPlace) []any {
		message := &messageField{placeMessage, &p.Message, func() rowKey { return numberedRow(p.instanceID, p.serial) }}
		return []any{&p.instanceID, &p.serial, &p.Step, (*statusName)(&p.Status), &p.Code, message, &p.Attempts}
	},
}

// addOthers fills in the Others of instances.
func (q *session) addOthers(ctx context.Context, instances []Instance) error {
	unfinished := map[string]*Instance{}
	var ids []string
	for i := range instances {
		if row := &instances[i]; !row.Status.Ended() {
			unfinished[row.ID] = row
			ids = append(ids, row.ID)
		}
	}
	places, err := selectOtherPlaces.among(ctx, q, ids)
	for _, p := range places {
		row := unfinished[p.instanceID]
		row.Others = append(row.Others, p.Place)
	}
	return err
}

var selectUnplaced = column[string](`SELECT instance_id FROM pawl_unplaced ORDER BY instance_id LIMIT ?`)

// BackfillPlaces fills in pawl_place for the instances that were stored before that table was made. The migration
// lists them in pawl_unplaced, since SQL can't read their states. It is safe beside engines and other calls of it,
// and only reads once that list is empty.
func (s *Tables) BackfillPlaces(ctx context.Context) error {
	for {
		ids, err := selectUnplaced.view(ctx, s, maxInList)
		if err != nil || len(ids) == 0 {
			return err
		}
		err = s.transact(ctx, longWait, func(ctx context.Context, q *session) error { return q.backfillPlaces(ctx, ids) })
		if err != nil {
			return err
		}
	}
}

func (q *session) backfillPlaces(ctx context.Context, ids []string) error {
	// The lock keeps an engine from moving an instance on between this read and the writes.
	found, err := selectWithState.with(`ORDER BY id :lock`).among(ctx, q, ids)
	if err != nil {
		return err
	}
	if err := q.joinPieces(ctx, found); err != nil {
		return err
	}
	old := rows{Bulk: deletePlaces}
	fresh := rows{Bulk: insertPlaces}
	done := rows{Bulk: deleteUnplaced}
	for i := range found {
		row := &found[i]
		row.Others = row.Places()[1:]
		old.add(row.ID)
		fresh.addPlaces(q.codec, row)
	}
	for _, id := range ids {
		done.add(id)
	}
	return q.writeAll(ctx, &old, &fresh, &done)
}

var selectWithState = selection[Instance]{
	`SELECT ` + headColumns + `, {state}` + byID,
	func(r *Instance) []any { return append(headFields(r), stateField(r)) },
}
