package engine

// Bridges is the cards of s whose rank it holds in another colour too.
func (s Set) Bridges() Set {
	s &^= Wilds
	return s & (s<<16 | s<<32 | s<<48 | s>>16 | s>>32 | s>>48)
}
