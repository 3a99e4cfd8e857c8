// Package dialect is the contract between the store and the packages that hold a driver. It imports
// no driver and nothing of Pawl's.
package dialect
