package expr

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"

	"github.com/expr-lang/expr/ast"
)

const maxPatternBytes = 1000

// pattern is a regular expression. Matching takes time in proportion to the text times the size of
// its program, so that is what a match pays.
type pattern struct {
	regexp *regexp.Regexp
	size   int
}

func compilePattern(source string) (*pattern, error) {
	if len(source) > maxPatternBytes {
		return nil, fmt.Errorf("the pattern is longer than the limit of %d bytes", maxPatternBytes)
	}
	tree, err := syntax.Parse(source, syntax.Perl)
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		return nil, fmt.Errorf("the pattern is wrong: %s", fault.Code) // The whole error quotes it.
	}
	program, err := syntax.Compile(tree.Simplify())
	if err != nil {
		return nil, err
	}
	return &pattern{regexp: regexp.MustCompile(source), size: len(program.Inst)}, nil
}

func (p *pattern) match(r *run, value any) bool {
	r.op = "matches"
	text := r.text(value)
	r.spend(int(min(int64(len(text))*int64(p.size)/bytesPerUnit, MaxCost+1)))
	return p.regexp.MatchString(text)
}

// matches compiles a match against a literal pattern, which is checked and built once.
func (c *compiler) matches(text ast.Node, source *ast.StringNode) node {
	value := c.node(text)
	p, err := compilePattern(source.Value)
	if err != nil {
		return c.refuse(source, "%v", err)
	}
	return func(r *run) any { return p.match(r, value(r)) }
}

// matches matches against a computed pattern.
func (r *run) matches(text, source any) any {
	const costPerByte, costPerInstruction = 100, 10
	r.spend(costPerByte * min(len(r.text(source)), maxPatternBytes))
	p, err := compilePattern(r.text(source))
	r.check(err)
	r.spend(costPerInstruction * p.size)
	return p.match(r, text)
}
