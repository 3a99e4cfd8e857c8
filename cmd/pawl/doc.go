// Command pawl checks, draws and runs flows, serves the engine, and finds and repairs instances.
//
// It holds flags, output and wiring, and may import any package.
package main
