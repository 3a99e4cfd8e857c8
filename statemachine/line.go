package statemachine

// Line returns the order key for which the instance is waiting its turn, if it is.
func (s *State) Line() (Wait, bool) {
	if root := s.Root; root != nil && root.Phase == phaseTurn && root.Wait != nil {
		return root.asWait(), true
	}
	return Wait{}, false
}
