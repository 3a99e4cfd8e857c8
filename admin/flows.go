package admin

import (
	"cmp"
	"context"
	"slices"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// Version returns the bare program of a stored version of a flow. Zero means the one that a process
// without the flow would start.
func (s *Service) Version(ctx context.Context, flow string, version int) (*statemachine.Program, error) {
	versions, err := s.store.Versions(ctx, flow)
	if err != nil {
		return nil, err
	}
	wanted := cmp.Or(version, repository.Current(versions).Version)
	i := slices.IndexFunc(versions, func(f repository.Flow) bool { return f.Name == flow && f.Version == wanted })
	switch {
	case i >= 0:
		return s.readOutline(ctx, versions[i].Shape)
	case version == 0:
		return nil, Errorf(ErrNotFound, "no flow %q is stored", flow)
	}
	return nil, Errorf(ErrNotFound, "version %d of the flow %q isn't stored: an engine stores it when it loads it", version, flow)
}
