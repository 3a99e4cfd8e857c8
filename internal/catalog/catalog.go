package catalog

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/flowfile"
	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// ErrUnknownFlow says that no version of a flow is loaded or stored.
var ErrUnknownFlow = errors.New("unknown flow")

// Catalog holds the current snapshot, and the stored versions that have been asked for. It is safe for
// concurrent use.
type Catalog struct {
	store  *repository.Store
	logger *zap.Logger

	current atomic.Pointer[edition]

	mu      sync.Mutex // one load at a time
	sources Sources
	// configFound says that the config file was there when it was last read.
	configFound bool

	seen string // the fingerprint of the files as they were last read; it is Watch's
}

// edition is a snapshot with what has been fetched under it.
type edition struct {
	*Snapshot
	fetched sync.Map // shape -> *statemachine.Program, nil if it is missing or unreadable
	// children holds the stored flows that run steps name and that aren't loaded.
	children sync.Map // name -> *statemachine.Program
}

// Open loads the sources, checks the flows against the database, and stores them there.
func Open(ctx context.Context, store *repository.Store, sources Sources, logger *zap.Logger) (*Catalog, error) {
	c := &Catalog{store: store, logger: logger, sources: sources, configFound: exists(sources.ConfigFile)}
	cfg, err := sources.config()
	if err != nil {
		return nil, err
	}
	c.seen = sources.fingerprint(cfg)
	snapshot, err := build(sources, cfg)
	if err != nil {
		return nil, err
	}
	if err := store.Check(ctx); err != nil {
		return nil, err
	}
	return c, c.publish(ctx, snapshot)
}

// Snapshot returns what is loaded now.
func (c *Catalog) Snapshot() *Snapshot { return c.current.Load().Snapshot }

// Program returns the program with that shape, if it is loaded or has been fetched.
func (c *Catalog) Program(shape string) *statemachine.Program {
	e := c.current.Load()
	if p := e.byShape[shape]; p != nil {
		return p
	}
	return lookUp(&e.fetched, shape)
}

// Newest returns the version that a child of that flow takes, or nil.
func (c *Catalog) Newest(flow string) *statemachine.Program {
	e := c.current.Load()
	if p := e.newest[flow]; p != nil {
		return p
	}
	return lookUp(&e.children, flow)
}

func lookUp(programs *sync.Map, key string) *statemachine.Program {
	value, _ := programs.Load(key)
	p, _ := value.(*statemachine.Program)
	return p
}

// Resolve returns the version that a new instance takes: the highest loaded, or else the highest stored.
func (c *Catalog) Resolve(ctx context.Context, flow string) (*statemachine.Program, error) {
	e := c.current.Load()
	if p := e.newest[flow]; p != nil {
		return p, nil
	}
	return c.highestStored(ctx, e, flow)
}

func (c *Catalog) highestStored(ctx context.Context, e *edition, flow string) (*statemachine.Program, error) {
	var versions []repository.Flow
	if statemachine.CheckName("flow", flow) == nil {
		var err error
		if versions, err = c.store.Versions(ctx, flow); err != nil {
			return nil, err
		}
	}
	if len(versions) > 0 {
		if err := c.fetch(ctx, e, versions[0].Shape); err != nil {
			return nil, err
		}
		if p := lookUp(&e.fetched, versions[0].Shape); p != nil {
			return p, nil
		}
	}
	name := statemachine.Clean(flow, statemachine.MaxNameBytes)
	return nil, fmt.Errorf("%w %q%s", ErrUnknownFlow, name, statemachine.Suggest(flow, e.Names()))
}

// Shapes returns the shapes whose code is here.
func (c *Catalog) Shapes() []string {
	e := c.current.Load()
	var shapes []string
	for _, p := range e.Programs {
		shapes = append(shapes, p.Shape)
	}
	for _, value := range e.fetched.Range {
		if p, _ := value.(*statemachine.Program); p != nil && !p.Bare() {
			shapes = append(shapes, p.Shape)
		}
	}
	slices.Sort(shapes)
	return shapes
}

// Fetch makes a stored shape known to [Catalog.Program].
func (c *Catalog) Fetch(ctx context.Context, shape string) error {
	return c.fetch(ctx, c.current.Load(), shape)
}

func (c *Catalog) fetch(ctx context.Context, e *edition, shape string) error {
	if _, known := e.fetched.Load(shape); known || e.byShape[shape] != nil {
		return nil
	}
	flow, err := c.store.Flow(ctx, shape)
	if err != nil && !errors.Is(err, repository.ErrNotFound) {
		return err
	}
	var p *statemachine.Program
	if err == nil {
		p, err = transition.Outline(flow)
	}
	if err != nil {
		c.logger.Error("a stored flow can't be read", zap.String("shape", shape), zap.Error(err))
	} else if p, err = c.revive(ctx, e, p); err != nil {
		return err
	}
	e.fetched.Store(shape, p)
	return nil
}

// revive compiles another version of a flow file that this process has loaded. The flows of other
// programs stay bare: under this config, their vars and nodes might mean something else.
func (c *Catalog) revive(ctx context.Context, e *edition, bare *statemachine.Program) (*statemachine.Program, error) {
	if bare.Source == "" || e.newest[bare.Name] == nil {
		return bare, nil
	}
	name := fmt.Sprintf("%s (stored version %d)", bare.Name, bare.Version)
	p, err := flowfile.Compile(name, []byte(bare.Source), e.bindings, e.Config.Settings)
	if err != nil || p.Shape != bare.Shape {
		c.logger.Error("a stored version of a flow can't run under this config, so its instances wait",
			zap.String("flow", bare.Name), zap.Int("version", bare.Version), zap.Error(err))
		return bare, nil
	}
	for step := range p.All() {
		// A child that can't be found parks its parent, which says so.
		if step.Verb == statemachine.VerbRun {
			if err := c.findChild(ctx, e, step.Target); err != nil && !errors.Is(err, ErrUnknownFlow) {
				return nil, err
			}
		}
	}
	return p, nil
}

func (c *Catalog) findChild(ctx context.Context, e *edition, flow string) error {
	if e.newest[flow] != nil {
		return nil
	}
	p, err := c.highestStored(ctx, e, flow)
	if err == nil {
		e.children.Store(flow, p)
	}
	return err
}
