package basic

import "errors"

// SetEngine changes the engine, from the next statement on.
func (s *Session) SetEngine(engine Engine) error {
	if engine != ROM || s.options.Big {
		return errors.New("the native engine is not built in")
	}
	return nil
}
