package harness

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	fastjson "github.com/go-json-experiment/json/v1" // It reads as encoding/json does, in half the time.
)

// Worker makes the requests of an outside worker. It knows only what the manual says of them.
type Worker struct {
	Client *http.Client
	// URL is where the API is mounted.
	URL, Token string
}

// Claim is the body of a claim.
type Claim struct {
	Nodes []string `json:"nodes"`
	Max   int      `json:"max,omitempty"`
	Wait  string   `json:"wait,omitempty"`
	Name  string   `json:"name,omitempty"`
}

// Job is what a claim gives.
type Job struct {
	ID         string          `json:"id"`
	Node       string          `json:"node"`
	Input      json.RawMessage `json:"input"`
	Key        string          `json:"idempotency_key"`
	UndoneKey  string          `json:"undone_key"`
	Attempt    int             `json:"attempt"`
	Checkpoint json.RawMessage `json:"checkpoint"`
	ExpiresAt  time.Time       `json:"expires_at"`
	Instance   struct {
		BizID string `json:"biz_id"`
		Step  string `json:"step"`
	} `json:"instance"`
}

// Answer is an item of a finish.
type Answer struct {
	ID     string          `json:"id"`
	Result json.RawMessage `json:"result,omitempty"`
	Error  json.RawMessage `json:"error,omitempty"`
}

// Receipt is what became of an answer.
type Receipt struct {
	ID      string `json:"id"`
	Outcome string `json:"outcome"`
	Detail  string `json:"detail"`
}

// Beat is the answer to a heartbeat.
type Beat struct {
	Stop      bool      `json:"stop"`
	ExpiresAt time.Time `json:"expires_at"`
}

type items[T any] struct {
	Items []T `json:"items"`
}

// Claim waits for jobs.
func (w Worker) Claim(ctx context.Context, claim Claim) ([]Job, error) {
	claimed, err := postJSON[items[Job]](ctx, w, "claim", claim)
	return claimed.Items, err
}

// Heartbeat keeps a job. Body is the request's JSON.
func (w Worker) Heartbeat(ctx context.Context, id, body string) (Beat, error) {
	return postJSON[Beat](ctx, w, id+"/heartbeat", json.RawMessage(body))
}

// Finish answers jobs.
func (w Worker) Finish(ctx context.Context, answers ...Answer) ([]Receipt, error) {
	finished, err := postJSON[items[Receipt]](ctx, w, "finish", items[Answer]{answers})
	return finished.Items, err
}

func postJSON[Reply, Body any](ctx context.Context, w Worker, path string, body Body) (reply Reply, err error) {
	text, err := json.Marshal(body)
	if err != nil {
		return reply, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, w.URL+"/v1/work/"+path, bytes.NewReader(text))
	if err != nil {
		return reply, err
	}
	request.Header.Set("Authorization", "Bearer "+w.Token)
	response, err := w.Client.Do(request)
	if err != nil {
		return reply, err
	}
	defer response.Body.Close()
	text, err = io.ReadAll(response.Body)
	if err != nil {
		return reply, err
	}
	if response.StatusCode != http.StatusOK {
		return reply, fmt.Errorf("%s: %s", response.Status, text)
	}
	err = fastjson.Unmarshal(text, &reply)
	return reply, err
}
