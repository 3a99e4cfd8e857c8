package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/term"
)

// repairAll repairs by filter.
func (r *repairer) repairAll(service *admin.Service) error {
	if !r.yes && !r.repair.DryRun {
		trial := r.repair
		trial.DryRun = true
		preview, err := service.RepairAll(r.cmd.Context(), r.filter, trial, r.bulk)
		if err != nil {
			return err
		}
		if preview.Repaired == 0 {
			return r.conclude(preview, nil)
		}
		if err := r.confirm(fmt.Sprintf("%s would be %s", term.Count(preview.Repaired, "instance"), r.done)); err != nil {
			return err
		}
		r.bulk.Limit = preview.Matched // More may have come to match since, which nobody has agreed to.
	}
	return r.conclude(service.RepairAll(graceful(r.cmd), r.filter, r.repair, r.bulk))
}

// confirm says what would happen, and asks the person at the terminal.
func (a *app) confirm(what string) error {
	if !term.IsTerminal(os.Stdin) || !term.IsTerminal(os.Stderr) {
		return badInputf("%s: add --yes to go on, or --dry-run to look first", what)
	}
	a.err.Raw(term.Escape(what) + ". Go on? [y/N] ")
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n') // No answer is no.
	if answer = strings.ToLower(strings.TrimSpace(answer)); answer != "y" && answer != "yes" {
		return errors.New("nothing changed")
	}
	return nil
}

func (r *repairer) conclude(result admin.BulkResult, err error) error {
	r.err.EndProgress()
	if err == nil || result.Matched > 0 {
		r.print(result, func() { r.printBulk(result) })
	}
	if err == nil && result.RefusedCount > 0 && !r.repair.DryRun {
		err = fmt.Errorf("%s couldn't be %s", term.Count(result.RefusedCount, "instance"), r.done)
	}
	return err
}

func (r *repairer) printBulk(result admin.BulkResult) {
	for _, refusal := range result.Refused {
		r.out.Linef("%s", strings.Replace(refusal.Reason, admin.ErrUndoUnsaid.Error(), admin.ErrUndoUnsaid.Error()+undoHint, 1))
	}
	if more := result.RefusedCount - len(result.Refused); more > 0 {
		r.out.Linef("… and %d more.", more)
	}
	switch matched := term.Count(result.Matched, "instance"); {
	case result.Matched == 0 && len(r.filter.Statuses) == 0:
		r.out.Linef("No instance matches, with --status %s.", joinStatuses(admin.DefaultStatuses(r.repair.Kind)))
	case result.Matched == 0:
		r.out.Linef("No instance matches.")
	case r.repair.DryRun:
		r.out.Linef("%d of %s would be %s. Nothing changed.", result.Repaired, matched, r.done)
	case result.Queued > 0:
		r.out.Linef("%d of %s %s. Their engines have yet to apply that to %d.", result.Repaired, matched, r.done, result.Queued)
	default:
		r.out.Linef("%d of %s %s.", result.Repaired, matched, r.done)
	}
}
