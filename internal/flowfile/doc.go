// Package flowfile turns a YAML or JSON flow file into a [statemachine.Definition] whose closures work
// on a [document.Object]. It checks what is peculiar to files (keys, expressions, the parameters of
// nodes), and leaves the rules of the language to [statemachine.Compile].
//
// Of Pawl's packages it imports statemachine, nodes, and internal/document, expr and yamldoc.
package flowfile
