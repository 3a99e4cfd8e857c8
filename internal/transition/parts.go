package transition

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// An instance with long lists is loaded without its parts, or a loop whose items each wait would read them
// all for each item. Nothing can tell which parts a flow's code will ask for, short of running it. So inputs
// are applied to what is loaded, and if they ask for more, all that they did is thrown away and done again.

var errMissing = errors.New("a part of the instance isn't loaded")

// Missing returns the unloaded parts that the inputs since the last change have needed. If there are any, the
// instance is of no use until [Instance.ReloadWith], whatever else came of those inputs.
func (i *Instance) Missing() []repository.PartID {
	if !i.lazy {
		return nil
	}
	missing := i.State.Missing()
	for _, name := range i.data.object.Requested() {
		missing = append(missing, i.data.large[name].partIDs()...)
	}
	return missing
}

// ReloadWith takes the instance back to its last change, and adds the parts that were missing. The caller then
// gives it the same mail and inputs, but for a Recover.
func (i *Instance) ReloadWith(programs Programs, parts []repository.Part) error {
	if lost := len(i.Missing()) - len(parts); lost > 0 {
		return fmt.Errorf("%d of the instance's parts are gone", lost)
	}
	stored := &repository.Stored{Instance: i.Row, Queue: i.due, Lazy: true}
	stored.Data = i.data.inline
	stored.Parts = append(slices.Clip(parts), repository.Part{PartID: repository.Manifest, Body: i.manifestBody()})
	for _, field := range i.data.large {
		for n := range field.pieces() {
			stored.Parts = append(stored.Parts, field.part(n))
		}
	}
	for id, body := range i.State.Parts {
		stored.Parts = append(stored.Parts, repository.Part{PartID: id, Body: body})
	}
	again, err := Load(i.loaded, stored)
	if err != nil {
		return err
	}
	for _, name := range i.data.object.Requested() {
		if !again.data.large[name].loaded() {
			return fmt.Errorf("the data's field %q isn't in its part", name)
		}
	}
	recovery := i.recovery
	again.manifest = i.manifest
	again.clearsCrashes = i.clearsCrashes
	*i = *again
	if recovery == nil {
		return nil
	}
	return i.Apply(programs, recovery)
}

// RequireData reports whether all the data is loaded. If not, the rest is missing from now on.
func (i *Instance) RequireData() bool { return document.RequireLoaded(i.State.Data) }

// manifestBody returns the body of the manifest, which says where each large field of the data is stored.
func (i *Instance) manifestBody() []byte {
	text, _ := statemachine.Marshal(i.data.large) // It holds only names and numbers.
	return text
}

// writeManifest gives the instance [repository.Manifest] for as long as it has long lists.
func (i *Instance) writeManifest(c *repository.Change, long bool) {
	manifest := i.manifest
	switch {
	case !long:
		manifest = nil
	case manifest == nil || len(c.AddParts)+len(c.DropParts) > 0:
		manifest = i.manifestBody()
	}
	if bytes.Equal(manifest, i.manifest) {
		return
	}
	if i.manifest != nil {
		c.DropParts = append(c.DropParts, repository.Manifest)
	}
	i.manifest = manifest
	if long {
		c.AddParts = append(c.AddParts, repository.Part{PartID: repository.Manifest, Body: manifest})
	}
}
