// Package validation checks a config and its flows away from the program that will run them, and so tells
// a slip of the finger from a name that may exist only there. It also works out each step's retry schedule.
//
// It imports statemachine, nodes, repository, and internal/catalog, config, flowfile and yamldoc.
package validation
