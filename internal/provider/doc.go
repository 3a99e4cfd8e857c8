// Package provider speaks the callback protocols of payment providers. A
// [Scheme] verifies a request, says what it means and what makes it a
// redelivery, words the reply, and signs samples.
//
// It stores nothing, routes nothing and reads no clock. It may import
// statemachine and internal/document.
package provider
