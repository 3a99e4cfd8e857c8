package flowfile

import (
	"github.com/pawlflow/pawl/internal/yamldoc"
	"github.com/pawlflow/pawl/statemachine"
)

func (p *parser) group(s draft) { s.Steps = p.steps(s.operand, s.scope) }

func (p *parser) saga(s draft) {
	p.group(s)
	s.Retry = s.node.Get("retry").Retry()
}

func (p *parser) parallel(s draft) {
	p.group(s)
	s.First = s.node.Get("join").OneOf("all", "first") == "first"
}

func (p *parser) background(s draft) {
	p.group(s)
	after := s.node.Get("after")
	s.Code.Time, s.Detail = p.moment(after, s.scope, afterDuration), describe(after)
	s.Every = p.interval(s.node.Get("every"), s.scope)
	s.Code.Test, s.Until = p.test(s.node.Get("until"), s.scope)
}

func (p *parser) while(s draft) {
	s.Code.Test, s.Detail = p.test(s.operand, s.scope)
	s.Steps = p.steps(s.node.Get("steps"), s.scope)
}

func (p *parser) ifElse(s draft) {
	then, otherwise := s.node.Get("then"), s.node.Get("else")
	if otherwise == nil {
		s.node.Need("then", "the steps to run if the condition holds")
	}
	s.Cases = append(s.Cases, p.branch(s.operand, then, s.scope))
	if otherwise != nil {
		s.Cases = append(s.Cases, p.branch(nil, otherwise, s.scope))
	}
}

func (p *parser) switchCases(s draft) {
	for _, entry := range s.operand.List() {
		if otherwise := entry.Get("else"); otherwise != nil && entry.Get("when") == nil {
			entry.Keys("else")
			s.Cases = append(s.Cases, p.branch(nil, otherwise, s.scope))
			continue
		}
		entry.Keys("when", "steps")
		when := entry.Need("when", `a condition; or write "else"`)
		s.Cases = append(s.Cases, p.branch(when, entry.Get("steps"), s.scope))
	}
}

// branch reads one case, which without a condition is the else.
func (p *parser) branch(condition, steps *yamldoc.Node, sc scope) statemachine.Case {
	test, when := p.test(condition, sc)
	return statemachine.Case{Test: test, When: when, Steps: p.steps(steps, sc)}
}

func (*parser) jump(s draft) { s.Target = s.operand.Name("id to jump to") }

func (*parser) end(s draft) {
	if !s.operand.Bool() {
		s.operand.Problem(`"end" is always true: to end on a condition, put it under an if`)
		s.Verb = statemachine.VerbSet // So that what follows isn't called unreachable.
	}
}
