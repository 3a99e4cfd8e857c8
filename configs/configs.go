package configs

import "embed"

// Files holds pawl.yaml and the folder flows.
//
//go:embed pawl.yaml flows
var Files embed.FS
