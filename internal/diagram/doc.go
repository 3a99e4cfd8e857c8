// Package diagram draws flows, as SVG and as Mermaid. It reads only a definition's stored fields, so it
// draws bare programs too.
//
// The SVG is laid out from the block structure. Each step becomes a block around a vertical axis, and
// blocks are stacked or set side by side. Every line has room of its own, so none crosses a box.
//
// Of Pawl's packages it imports only statemachine.
package diagram
