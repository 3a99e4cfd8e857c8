package api

// Members lets the fuzz test reach the parser of bodies.
var Members = members
