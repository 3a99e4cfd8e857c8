package schemas

import _ "embed" // for the schemas

// Flow is the JSON Schema of a flow file.
//
//go:embed flow.schema.json
var Flow string

// Config is the JSON Schema of pawl.yaml.
//
//go:embed config.schema.json
var Config string
