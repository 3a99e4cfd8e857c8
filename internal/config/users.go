package config

import (
	"strings"
	"unicode"

	"github.com/pawlflow/pawl/internal/yamldoc"
)

// Access is something that a user may do.
type Access string

// The kinds of access.
const (
	AccessView    Access = "view"    // read instances
	AccessTasks   Access = "tasks"   // see and answer their own tasks
	AccessOperate Access = "operate" // start and signal
	AccessManage  Access = "manage"  // all of those, and repair
)

// User is a person or a program that may use the API and the console.
type User struct {
	Name   string // unique in the tenant
	Token  string // unique, and never empty
	Tenant string
	Access []Access
	Roles  []string
}

func (l *loader) users(n *yamldoc.Node) {
	names, tokens := map[[2]string]int{}, map[string]int{}
	for _, entry := range n.List() {
		user := userOf(entry)
		if line, taken := names[[2]string{user.Tenant, user.Name}]; taken {
			entry.Get("name").Problem("the user on line %d has this name too: give each their own", line)
		}
		if line, taken := tokens[user.Token]; taken {
			entry.Get("token").Problem("the user on line %d has this token too: give each their own", line)
		}
		names[[2]string{user.Tenant, user.Name}], tokens[user.Token] = entry.At.Line, entry.At.Line
		l.Users = append(l.Users, user)
	}
}

func userOf(n *yamldoc.Node) User {
	n.Keys("name", "token", "tenant", "access", "roles")
	user := User{
		Name:   n.Need("name", "the name that tasks and history know the user by").Filled(),
		Token:  n.Need("token", "a long random secret, best as ${env.NAME}").Filled(),
		Tenant: tenantOf(n),
	}
	if strings.ContainsFunc(user.Token, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }) {
		n.Get("token").Problem("the token holds a space or a line break, so no request could carry it")
	}
	for _, entry := range n.Need("access", "some of view, tasks, operate and manage").OneOrList() {
		access := entry.OneOf(string(AccessView), string(AccessTasks), string(AccessOperate), string(AccessManage))
		user.Access = append(user.Access, Access(access))
	}
	for _, entry := range n.Get("roles").OneOrList() {
		user.Roles = append(user.Roles, entry.Filled())
	}
	return user
}
