package config

import (
	"context"
	"slices"

	"github.com/pawlflow/pawl/statemachine"
)

// Directory is the default [statemachine.Directory]. It knows the users who have access to tasks, since
// one that counted on any other would wait for ever.
func (c *Config) Directory(_ context.Context, tenant, party string) ([]statemachine.Person, error) {
	var people []statemachine.Person
	for _, user := range c.Users {
		answers := slices.Contains(user.Access, AccessTasks) || slices.Contains(user.Access, AccessManage)
		person := statemachine.Person{Name: user.Name, Roles: user.Roles, Groups: user.Groups, Contact: user.Contact, Preferences: user.Preferences}
		if user.Tenant == tenant && answers && person.Among(party) {
			people = append(people, person)
		}
	}
	return people, nil
}

// AccessOf returns what a user may do, which is nothing for a stranger.
func (c *Config) AccessOf(tenant, name string) []Access {
	for _, user := range c.Users {
		if user.Tenant == tenant && user.Name == name {
			return user.Access
		}
	}
	return nil
}
