package api_test

import (
	"testing"

	"github.com/pawlflow/pawl/server/api"
)

func TestAWriteThatTheDatabaseRefusesIsNoOutage(t *testing.T) {
	s := newSite(t, api.Options{})
	parked := s.rested("charge", "parked", "{}")
	for _, table := range []string{"pawl_history", "pawl_event", "pawl_key"} {
		_, err := s.store.DB().ExecContext(t.Context(),
			"CREATE TRIGGER "+table+"_veto BEFORE INSERT ON "+table+" BEGIN SELECT RAISE(ABORT, 'vetoed'); END")
		must(t, err)
	}
	s.do("manager", "POST /v1/flows/plain/instances", `{"biz_id": "a"}`).is(422, "vetoed")
	s.do("manager", "POST /v1/events", `{"name": "paid", "key": "a"}`).is(422, "vetoed")
	s.do("manager", "POST "+parked+"/retry", `{}`).is(422, "vetoed")
}
