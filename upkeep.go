package pawl

import (
	"github.com/pawlflow/pawl/internal/config"
	"github.com/pawlflow/pawl/internal/upkeep"
)

func (e *Engine) newUpkeep() *upkeep.Keeper {
	return &upkeep.Keeper{Admin: e.admin, Retention: func() config.Retention { return e.Config().Retention }, Logger: e.logger}
}
