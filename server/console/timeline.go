package console

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/statemachine"
)

// turn is a row of the timeline: an entry of history, with the like failures or polls just before it.
type turn struct {
	admin.Entry
	Title   string
	Earlier []admin.Entry
}

func turnsOf(p *statemachine.Program, entries []admin.Entry) []*turn {
	var turns []*turn
	for _, e := range entries {
		if n := len(turns); n > 0 && turns[n-1].repeatedBy(e) {
			turns[n-1].Earlier, turns[n-1].Entry = append(turns[n-1].Earlier, turns[n-1].Entry), e
			continue
		}
		t := &turn{Entry: e, Title: e.Step}
		if step := p.Step(e.Step); step != nil {
			t.Title = cmp.Or(step.Title, e.Step)
		}
		turns = append(turns, t)
	}
	return turns
}

func (t *turn) repeatedBy(e admin.Entry) bool {
	fruitless := e.Kind == statemachine.RecordPoll || (e.Kind == statemachine.RecordAttempt && e.ErrorCode != "")
	return fruitless && t.Kind == e.Kind && t.Step == e.Step && t.ErrorCode == e.ErrorCode && bytes.Equal(t.Input, e.Input) &&
		slices.Equal(t.Index, e.Index)
}

// Tone is the CSS class of the turn's dot.
func (t *turn) Tone() string {
	switch {
	case t.Kind == statemachine.RecordRepair:
		return "repair"
	case t.Kind == statemachine.RecordParked || t.Kind == statemachine.RecordRaised:
		return "manual"
	case t.Kind == statemachine.RecordPoll || t.Kind == statemachine.RecordChild:
		return "waiting"
	case t.ErrorCode != "":
		return "retrying"
	}
	return "succeeded"
}

// Outcome says in a few words what happened.
func (t *turn) Outcome() string {
	switch {
	case t.Kind == statemachine.RecordRepair:
		return string(t.Repair) + " by " + cmp.Or(t.By, "Pawl")
	case t.Kind == statemachine.RecordParked || t.Kind == statemachine.RecordRaised:
		return string(t.Kind)
	case t.Kind == statemachine.RecordPoll:
		return "not yet, after " + plural(len(t.Earlier)+1, "poll")
	case t.Child != "":
		return "started " + t.Child
	case t.ErrorCode != "":
		return plural(len(t.Earlier)+1, "attempt") + " failed"
	case t.Attempt > 1:
		return "done at attempt " + strconv.Itoa(t.Attempt)
	}
	return "done"
}

// maxRewindPages bounds the history that is read to work out earlier data.
const maxRewindPages = 20

// dataAfter returns an instance's data as it was after an entry of its history. Each field has the value
// that the first later write found there.
func (v *visit) dataAfter(instance *pawl.Instance, seq int) (json.RawMessage, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(instance.Data, &fields); err != nil {
		return nil, err
	}
	rewound, cursor := map[string]bool{}, strconv.Itoa(seq)
	for pages := 0; cursor != ""; pages++ {
		if pages == maxRewindPages {
			return nil, invalid("too much has happened since that entry to work out the data: choose a later one")
		}
		history, err := v.admin.History(v.ctx, instance.Tenant, instance.ID, cursor, 0)
		if err != nil {
			return nil, err
		}
		for _, e := range history.Items {
			for name := range e.Changed {
				if was, had := e.Was[name]; !rewound[name] && had {
					fields[name] = was
				} else if !rewound[name] {
					delete(fields, name)
				}
				rewound[name] = true
			}
		}
		cursor = history.NextCursor
	}
	return json.Marshal(fields)
}
