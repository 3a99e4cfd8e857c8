// Package auth says who is behind a request, and what they may do. Whatever isn't allowed is denied.
//
// A [Guard] holds the two ports. Its [Authenticator] is [Tokens.Authenticate] or a program's own, and its
// [Authorizer] lets a program narrow what an identity's access allows.
//
// It imports the root package and internal/config.
package auth
