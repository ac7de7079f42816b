package extract

import (
	"go/types"
	"slices"
)

// place is somewhere that a string can be: a literal, a variable, a field of
// any value of its struct, or an element of any of those.
type place struct {
	literal *literal
	from    []*place        // whose strings may come here
	parts   map[part]*place // if it holds functions or maps
}

// part names a parameter or a result of a function, or the keys of a map.
type part struct {
	kind  int
	index int
}

const (
	parameter = iota
	result
	mapKey
)

func (p *place) part(kind, index int) *place {
	if p.parts == nil {
		p.parts = map[part]*place{}
	}
	name := part{kind, index}
	if p.parts[name] == nil {
		p.parts[name] = &place{}
	}
	return p.parts[name]
}

// receive notes that a value of some type is copied here.
func (p *place) receive(from *place, t types.Type) {
	p.from = append(p.from, from)
	p.joinParts(from, t, 0)
}

// deepestType ends the descent into a type that refers to itself.
const deepestType = 5

// joinParts lets arguments reach a function that has been copied, and its results come back.
func (p *place) joinParts(from *place, t types.Type, depth int) {
	if t == nil || depth == deepestType {
		return
	}
	pass := func(to, from *place, t types.Type) {
		to.from = append(to.from, from)
		to.joinParts(from, t, depth+1)
	}
	switch t := t.Underlying().(type) {
	case *types.Signature:
		for i := range t.Params().Len() {
			pass(from.part(parameter, i), p.part(parameter, i), t.Params().At(i).Type())
		}
		for i := range t.Results().Len() {
			pass(p.part(result, i), from.part(result, i), t.Results().At(i).Type())
		}
	case *types.Map:
		pass(p.part(mapKey, 0), from.part(mapKey, 0), t.Key())
		p.joinParts(from, t.Elem(), depth+1)
	case interface{ Elem() types.Type }:
		p.joinParts(from, t.Elem(), depth+1)
	}
}

// literals returns those that can reach a place, in the order of the source.
func (p *place) literals() (found []*literal) {
	seen := map[*place]bool{p: true}
	for queue := []*place{p}; len(queue) > 0; queue = queue[1:] {
		if queue[0].literal != nil {
			found = append(found, queue[0].literal)
		}
		for _, from := range queue[0].from {
			if !seen[from] {
				seen[from], queue = true, append(queue, from)
			}
		}
	}
	slices.SortFunc(found, func(a, b *literal) int { return int(a.at - b.at) })
	return found
}
