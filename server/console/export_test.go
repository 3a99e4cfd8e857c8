package console

import "github.com/pawlflow/pawl/server/auth"

// Routes returns the access that each route asks for, by its pattern.
func Routes() map[string]auth.Access {
	all := map[string]auth.Access{}
	for _, r := range routes {
		all[r.pattern] = r.access
	}
	return all
}
