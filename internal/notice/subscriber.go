package notice

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/pawlflow/pawl/internal/config"
	"github.com/pawlflow/pawl/repository"
)

// Subscriber tells the database which kinds of notice one config wants, so that every process stores
// them. It speaks for its own config alone: a program without notices turns off nobody else's.
type Subscriber struct {
	Store *repository.Store
	// Name is from [NameOf], and empty for an engine that has no config.
	Name string
	// Notices returns those in force.
	Notices func() []config.Notice
	// Guest is set in a process that runs nothing. It may have read an edit that the engine beside it
	// has refused, so it ends no subscription.
	Guest bool

	mu    sync.Mutex
	told  bool
	kinds []string // as the database was last told
}

// NameOf names a config by its host and its path. Those outlast a restart, so an engine that comes back
// without a notice ends the subscription that it had made.
func NameOf(configFile string) (string, error) {
	if configFile == "" {
		return "", nil
	}
	host, hostErr := os.Hostname()
	path, pathErr := filepath.Abs(configFile)
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendln(nil, host, path))), errors.Join(hostErr, pathErr)
}

// Subscribe brings the database up to date with the config. It does nothing if that hasn't changed.
func (s *Subscriber) Subscribe(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.subscribe(ctx)
}

func (s *Subscriber) subscribe(ctx context.Context) error {
	var kinds []string
	for _, notice := range s.Notices() {
		kinds = append(kinds, notice.Kind)
	}
	if s.Name == "" || (s.told && slices.Equal(kinds, s.kinds)) {
		return nil
	}
	err := s.Store.Subscribe(ctx, s.Name, kinds)
	if err == nil && !s.Guest {
		others := slices.DeleteFunc(repository.NoticeKinds(), func(kind string) bool { return slices.Contains(kinds, kind) })
		err = s.Store.Unsubscribe(ctx, s.Name, others)
	}
	if s.told, s.kinds = err == nil, kinds; err != nil {
		return fmt.Errorf("the config's notices can't be stored: %w", err)
	}
	return nil
}

// Sweep renews the subscriptions, and then deletes what nobody subscribes to. Only an engine that runs
// sweeps, so nothing is lost while all are down, however long that is.
func (s *Subscriber) Sweep(ctx context.Context) error {
	s.mu.Lock()
	err := s.subscribe(ctx)
	if err == nil {
		err = s.Store.Subscribe(ctx, s.Name, s.kinds)
	}
	s.mu.Unlock()
	if err != nil {
		return err
	}
	return s.Store.SweepNotices(ctx)
}
