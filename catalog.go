package pawl

import "github.com/pawlflow/pawl/internal/catalog"

// Catalog returns the flows that the engine knows. It is for the console's designer, which checks drafts
// against them and publishes to them.
func (e *Engine) Catalog() *catalog.Catalog { return e.catalog }
