package repository

import "github.com/pawlflow/pawl/statemachine"

// Instance is a row of pawl_instance.
type Instance struct {
	ID           string              `db:"id"`
	Tenant       string              `db:"tenant"`
	Flow         string              `db:"flow"`
	Version      int                 `db:"version"`
	BizID        string              `db:"biz_id"`
	Status       statemachine.Status `db:"status"`
	CurrentNode  string              `db:"current_node"`
	RetryTimes   int                 `db:"retry_times"`
	ErrorCode    string              `db:"error_code"`
	ErrorMessage string              `db:"error_message"`
	NextRunAt    statemachine.Time   `db:"next_run_at"` // zero is NULL
	CreatedAt    statemachine.Time   `db:"created_at"`
	UpdatedAt    statemachine.Time   `db:"updated_at"`

	Shape    string `db:"shape"`
	ParentID string `db:"parent_id"` // empty is NULL
	// Owner is the engine that has the instance. Empty is NULL.
	Owner string `db:"owner"`
	// Revision is a random token, never zero, that each write replaces. It fences the next write, and
	// tells a writer whose answer was lost whether its commit went through.
	Revision int64 `db:"revision"`
	// Crashes counts the takeovers since the instance last finished an attempt.
	Crashes int `db:"crashes"`
	// HasParts spares the query for parts where there are none.
	HasParts bool   `db:"has_parts"`
	State    []byte `db:"state"` // JSON
	// Data is a JSON object: the instance's data, less the large fields, which are parts.
	Data []byte `db:"data"`
}

// Stored is an instance with all that an engine needs to go on with it.
type Stored struct {
	Instance
	Parts []Part   // in order of List and Index
	Queue []Queued // due or not, in order of DueAt and ID
}

// Part is a piece of an instance that is too large to rewrite at each step. It never changes.
type Part struct {
	PartID
	Body []byte `db:"body"` // JSON
}

// PartID names a part within its instance.
type PartID struct {
	List  int64 `db:"list_id"`
	Index int   `db:"list_index"`
}

// MailLane is the lane of all mail. Any engine can deliver mail, since that needs no flow's code.
const MailLane = "mail"

// Queued is a row of pawl_queue: a reason to look at an instance, which stays until a change of that
// instance deletes it.
type Queued struct {
	InstanceID string            `db:"instance_id"`
	ID         string            `db:"id"`
	Lane       string            `db:"lane"`
	DueAt      statemachine.Time `db:"due_at"`
	// Message is the JSON of a statemachine.Message, in the mail lane. A poke, and due work, have none.
	Message []byte `db:"message"`
}

// Lane is a lane that has rows, and when its first is due.
type Lane struct {
	Name  string            `db:"lane"`
	DueAt statemachine.Time `db:"due_at"`
}

// Entry is a row of pawl_history.
type Entry struct {
	Seq          int64                   `db:"seq"` // from 1, within the instance
	At           statemachine.Time       `db:"recorded_at"`
	Kind         statemachine.RecordKind `db:"kind"`
	Step         string                  `db:"step"`
	Attempt      int                     `db:"attempt"`
	Micros       int64                   `db:"micros"` // how long the attempt took
	ErrorCode    string                  `db:"error_code"`
	ErrorMessage string                  `db:"error_message"`
	// Detail is a JSON object with the input, what changed, and who asked and why. Nil is NULL.
	Detail []byte `db:"detail"`
}

// Event is a row of pawl_event.
type Event struct {
	ID     string `db:"id"`
	Tenant string `db:"tenant"`
	Name   string `db:"name"`
	Key    string `db:"event_key"`
	// SenderID is the optional id that makes sending the event again harmless.
	SenderID string            `db:"sender_id"`
	Data     []byte            `db:"data"` // JSON
	SentAt   statemachine.Time `db:"sent_at"`
}

// Flow is a row of pawl_flow: one shape of one version.
type Flow struct {
	Shape      string            `db:"shape"`
	Name       string            `db:"name"`
	Version    int               `db:"version"`
	Definition []byte            `db:"definition"` // the JSON of a statemachine.Definition
	StoredAt   statemachine.Time `db:"stored_at"`
}
