package typed

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/statemachine"
)

// Every attempt of a call must send the same request, though the data may change between them. So the first
// attempt pins its request, and later ones read it back.

// pin is what a call stores so that each attempt sends the same request. It has one of the two.
type pin struct {
	Request json.RawMessage `json:"request,omitempty"`
	Data    json.RawMessage `json:"data,omitempty"`
}

// Pin returns the Pin of a [Call] whose request in makes. It keeps the request, which is usually small. If that holds
// a secret, or wouldn't come back whole from its JSON, it keeps the data that the request is made from.
func Pin[T, Req any](p Place[T], in func(*T) Req) func(*statemachine.Env) (statemachine.Value, error) {
	return func(env *statemachine.Env) (statemachine.Value, error) {
		data, isLive, err := p.read(env)
		if err != nil {
			return nil, err
		}
		sent := new(in(data))
		if isLive {
			return wrap(sent, true)
		}
		kept := pin{Request: storableRequest(sent)}
		if kept.Request == nil {
			kept.Data, err = statemachine.StoredValue{Value: *p.slot(env)}.MarshalJSON()
			if err != nil {
				return nil, err
			}
		}
		text, err := statemachine.Marshal(kept)
		return text, err
	}
}

// storableRequest returns a request's JSON, or nil if that can't stand for it or holds a secret.
func storableRequest[Req any](sent *Req) json.RawMessage {
	text, err := marshal[Req](sent)
	if err != nil || !bytes.Equal(new(document.Secrets).Hide("", text), text) {
		return nil
	}
	back, err := decode[Req](text)
	if err != nil || !reflect.DeepEqual(back, sent) {
		return nil
	}
	return text
}

// pinnedRequest returns the request that [Pin] has kept.
func pinnedRequest[T, Req any](pinned statemachine.Value, in func(*T) Req) (*Req, error) {
	if l, ok := pinned.(live[Req]); ok {
		return l.data, nil
	}
	kept, err := document.Of(pinned)
	if err != nil {
		return nil, fmt.Errorf("can't read what the call kept for its request: %w", err)
	}
	if text, ok := kept.Raw("request"); ok {
		return decode[Req](text)
	}
	text, _ := kept.Raw("data")
	data, err := decode[T](text)
	if err != nil {
		return nil, err
	}
	return new(in(data)), nil
}

func newRequest[Req any](sent *Req) *request[Req] {
	return &request[Req]{sent: sent, given: cloneWhole(sent)}
}

// request is the input of a mapped call. The handler has a copy, so that history shows what was sent.
type request[Req any] struct{ sent, given *Req }

// MarshalJSON can't fail, since a request needn't be storable and recording an attempt must succeed.
func (r *request[Req]) MarshalJSON() ([]byte, error) {
	if text, err := marshal[Req](r.sent); err == nil {
		return new(document.Secrets).Hide("", text), nil
	}
	return unrecorded{}.MarshalJSON()
}

// RealJSON implements [nodes.Revealer].
func (r *request[Req]) RealJSON() ([]byte, error) { return marshal[Req](r.sent) }

// Request returns a copy of the request that a [Call] made its input from, or nil for any other input.
func Request[Req any](input statemachine.Value) *Req {
	switch input := input.(type) {
	case statemachine.StoredValue:
		return Request[Req](input.Value)
	case inputWithError:
		return Request[Req](input.Value)
	case *request[Req]:
		return cloneWhole(input.sent)
	}
	return nil
}
