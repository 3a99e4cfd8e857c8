package main

import (
	"strings"
	"testing"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/cmd/pawl/internal/terminal"
	"github.com/pawlflow/pawl/statemachine"
)

func TestStuckAdvisesNoRetryWhereAPersonMustLookFirst(t *testing.T) {
	for _, code := range []string{statemachine.CodeInDoubt, statemachine.CodeTxEnded} {
		var hint strings.Builder
		a := &app{err: terminal.New(&hint)}
		a.hintAt([]admin.Trouble{{Flow: "pay", Node: "debit", Status: pawl.StatusManual, ErrorCode: code, Count: 2}}, "")
		list := "pawl list --flow pay --node debit --code " + code
		if strings.Contains(hint.String(), "pawl retry") || !strings.Contains(hint.String(), list) {
			t.Errorf("the hint for %s is %q", code, &hint)
		}
	}
}
