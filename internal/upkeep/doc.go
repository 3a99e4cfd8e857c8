// Package upkeep does an engine's housework: it carries on the bulk repairs that nobody attends, and
// purges by the config's retention.
//
// It imports admin, repository and internal/config.
package upkeep
