// Package admin finds, repairs and purges instances. It works on the database alone, and so on flows that
// another program defined. It trusts its caller: whoever serves people decides what they may do.
//
// It imports statemachine, repository, and internal/document and transition.
package admin
