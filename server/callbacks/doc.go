// Package callbacks takes the signed messages of payment providers over HTTP. It verifies each, has the
// engine store it with all that it sets off, and only then answers.
//
//	handler, err := callbacks.New(engine, logger)
//	mux.Handle("/callbacks/", handler)
//
// Of Pawl's packages it imports the root, statemachine, internal/config and internal/provider.
package callbacks
