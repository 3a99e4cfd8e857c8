// Package postgres keeps Pawl's tables in PostgreSQL. It may import repository and its own driver.
package postgres
