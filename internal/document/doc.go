// Package document holds the data of durable instances and of flow files: an immutable JSON
// [Object], and the ways to read, change, compare and merge one. Of Pawl's packages it may import
// only statemachine.
//
// An object keeps its text, finds its fields when one is first asked for, and decodes a field when
// it is first read. A number keeps the text that it was written with. A decoded value is nil, a
// bool, a string, a json.Number, a []any or a map[string]any: this is the value model.
//
// Errors name a place, and never quote a value.
package document
