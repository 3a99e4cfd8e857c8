package typed

import (
	"fmt"

	"github.com/pawlflow/pawl/statemachine"
)

// This file wraps the typed functions that a Go flow gives its steps in the untyped closures of [statemachine.Code].
// Each closure works on both forms of the data: live, which is the caller's own value in a memory flow, and stored,
// which is JSON.

// Place is where a step finds its T: in the instance's data, or in the item of the innermost loop.
type Place[T any] struct{ Item bool }

func (p Place[T]) slot(env *statemachine.Env) *statemachine.Value {
	if p.Item {
		return &env.Item.Value
	}
	return &env.Data
}

// read returns the data to look at, and whether it is live. Stored data comes as a private copy.
func (p Place[T]) read(env *statemachine.Env) (data *T, isLive bool, err error) {
	value := *p.slot(env)
	if l, ok := value.(live[T]); ok {
		return l.data, true, nil
	}
	data, err = copyOf[T](value)
	return data, false, err
}

// write applies change to the data. Live data is changed in place. Stored data is decoded, and what changed in that
// copy is merged back.
func (p Place[T]) write(env *statemachine.Env, change func(*T) error) error {
	value := *p.slot(env)
	if l, ok := value.(live[T]); ok {
		return change(l.data)
	}
	d := &storedDraft[T]{origin: value}
	data, err := d.Open()
	if err != nil {
		return err
	}
	if err := change(data); err != nil {
		return err
	}
	if err := d.Close(); err != nil {
		return err
	}
	return p.merge(env, d)
}

func (p Place[T]) merge(env *statemachine.Env, d draft[T]) error {
	slot := p.slot(env)
	merged, err := d.MergeInto(*slot)
	if err == nil {
		*slot = merged
	}
	return err
}

// Set returns the Output of a step that only changes the data.
func (p Place[T]) Set(change func(*T)) func(*statemachine.Env, statemachine.Value) error {
	return func(env *statemachine.Env, _ statemachine.Value) error {
		return p.write(env, func(data *T) error {
			change(data)
			return nil
		})
	}
}

// Ask returns a closure that puts a question, such as a condition or a key, to the data.
func Ask[T, Answer any](p Place[T], question func(*T) Answer) func(*statemachine.Env) (Answer, error) {
	return func(env *statemachine.Env) (answer Answer, err error) {
		data, _, err := p.read(env)
		if err != nil {
			return answer, err
		}
		return question(data), nil
	}
}

// Send returns the Input of a signal. The payload is live if the data is, and JSON otherwise.
func Send[T, V any](p Place[T], payload func(*T) V) func(*statemachine.Env) (statemachine.Value, error) {
	return send(p, payload, wrap)
}

// SendData is [Send] for the data of a child, which is then spared from decoding it.
func SendData[T, V any](p Place[T], payload func(*T) V) func(*statemachine.Env) (statemachine.Value, error) {
	return send(p, payload, func(data *V, isLive bool) (statemachine.Value, error) {
		if !isLive {
			if object, err := Encode(data); err == nil {
				return object, nil
			}
		}
		return wrap(data, isLive) // The child's start says what is wrong with data that can't be stored.
	})
}

func send[T, V any](
	p Place[T], payload func(*T) V, encode func(value *V, isLive bool) (statemachine.Value, error),
) func(*statemachine.Env) (statemachine.Value, error) {
	return func(env *statemachine.Env) (statemachine.Value, error) {
		data, isLive, err := p.read(env)
		if err != nil {
			return nil, err
		}
		return encode(new(payload(data)), isLive)
	}
}

// Receive returns the Output of a step whose result is a V, or nil if there is no function to take it.
func Receive[T, V any](p Place[T], take func(*T, V)) func(*statemachine.Env, statemachine.Value) error {
	if take == nil {
		return nil
	}
	return func(env *statemachine.Env, result statemachine.Value) error {
		value, err := Decode[V](result)
		if err != nil {
			return fmt.Errorf("in the step's result: %w; a retry reads the same result, so mend the type, or skip the step with other data", err)
		}
		return p.Set(func(data *T) { take(data, value) })(env, nil)
	}
}

// Loop returns the code of a foreach. Each turn has its own copy of its item. If collect isn't nil,
// it is given the items as their turns left them, without those that a person skipped.
func Loop[T, I any](p Place[T], list func(*T) []I, collect func(*T, []I)) statemachine.Code {
	code := statemachine.Code{Items: func(env *statemachine.Env) ([]statemachine.Value, error) {
		data, isLive, err := p.read(env)
		if err != nil {
			return nil, err
		}
		items := list(data)
		values := make([]statemachine.Value, len(items))
		for i := range items {
			values[i], err = wrap(&items[i], isLive)
			if err != nil {
				return nil, err
			}
		}
		return values, nil
	}}
	if collect == nil {
		return code
	}
	code.Collect = func(env *statemachine.Env) (statemachine.Value, error) { return env.Item.Value, nil }
	code.Gather = func(env *statemachine.Env, collected []statemachine.Value) error {
		items := make([]I, 0, len(collected))
		for _, value := range collected {
			if value == nil {
				continue
			}
			item, err := Decode[I](value)
			if err != nil {
				return err
			}
			items = append(items, item)
		}
		return p.Set(func(data *T) { collect(data, items) })(env, nil)
	}
	return code
}

// wrap returns a Value that shares nothing with *value.
func wrap[V any](value *V, isLive bool) (statemachine.Value, error) {
	if isLive {
		return Live(cloneWhole(value)), nil
	}
	return EncodeValue(value)
}
