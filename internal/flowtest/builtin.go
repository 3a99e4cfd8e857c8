package flowtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/statemachine"
)

// builtins turns a stub's result into what the real node would give, so that no test passes on an answer
// that can't happen.
var builtins = map[string]func(statemachine.Value) (nodes.Outcome, error){"http": httpOutcome, "sql": sqlOutcome}

func httpOutcome(result statemachine.Value) (nodes.Outcome, error) {
	fields, err := overlay(result, map[string]any{"status": json.Number("200"), "headers": map[string]any{}, "body": nil})
	if err != nil {
		return nodes.Outcome{}, err
	}
	number, _ := fields["status"].(json.Number)
	status, _ := strconv.Atoi(number.String())
	if status < 200 || status > 599 {
		return nodes.Outcome{}, errors.New("its status must be a number from 200 to 599")
	}
	if status/100 == 2 {
		return nodes.Outcome{Result: document.JSON{V: fields}}, nil
	}
	failure := &statemachine.Failure{Code: "http_" + number.String(), Message: fmt.Sprint(status, " ", http.StatusText(status))}
	if nodes.Refusal(status) {
		failure.Kind = statemachine.Business
	}
	return nodes.Outcome{Failure: failure}, nil
}

func sqlOutcome(result statemachine.Value) (nodes.Outcome, error) {
	fields, err := overlay(result, map[string]any{"rows": []any{}, "affected": json.Number("0")})
	return nodes.Outcome{Result: document.JSON{V: fields}}, err
}

// overlay writes the fields of result over the defaults, and refuses any other.
func overlay(result statemachine.Value, defaults map[string]any) (map[string]any, error) {
	value, err := document.ValueOf(result)
	if err != nil {
		return nil, err
	}
	known := slices.Sorted(maps.Keys(defaults))
	given, isObject := value.(map[string]any)
	if maps.Copy(defaults, given); len(defaults) > len(known) || (!isObject && value != nil) {
		return nil, fmt.Errorf("this node's result is an object with no fields but %s", strings.Join(known, ", "))
	}
	return defaults, nil
}
