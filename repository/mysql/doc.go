// Package mysql keeps Pawl's tables in MySQL or MariaDB. It may import repository and its own driver.
package mysql
