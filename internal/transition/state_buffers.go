package transition

import "github.com/pawlflow/pawl/repository"

// stateBuffers lets a wide instance encode its states into two buffers in turn, where each change would otherwise
// allocate a whole state. A buffer is overwritten only once its own change and the next have both been given to
// [Instance.Reuse]. So a state that was loaded, or that went to the caller of a start, never is.
type stateBuffers struct {
	released bool   // nothing but the instance's row holds its present state
	replaced []byte // the state before that, if nothing else holds it
	spare    []byte // the same, once the change that replaced it is stored
}

// take returns a buffer to overwrite, or nil.
func (b *stateBuffers) take() []byte {
	spare := b.spare
	b.spare = nil
	return spare
}

// replace notes that a change has been made to follow a row. A state that is stored whole is too small to be worth keeping.
func (b *stateBuffers) replace(was *repository.Instance) {
	b.replaced = nil
	if b.released && was.Pieces != nil {
		b.replaced = was.State
	}
	b.released = false
}

// release notes that the last change is stored and no longer in use.
func (b *stateBuffers) release() {
	b.spare = b.replaced
	b.replaced = nil
	b.released = true
}
