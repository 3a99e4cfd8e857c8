package expr

import "regexp"

// wholePath matches a name and one or more fields or indexes, such as data.items[0].sku.
var wholePath = regexp.MustCompile(`^([\pL\w]+)(?:\??\.[\pL_][\pL\w]*|\[(?:-?\d+|"[^"]*"|'[^']*')\])+$`)

// HasPath reports whether text is wholly a path into one of the roots that may be read.
func (names Names) HasPath(text string) bool {
	match := wholePath.FindStringSubmatch(text)
	if match == nil {
		return false
	}
	root, ok := names[match[1]]
	return ok && root.hidden == ""
}
