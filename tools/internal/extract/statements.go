package extract

import (
	"go/ast"
	"go/token"
	"go/types"
)

// walk follows the strings in some code, which lies in a function unless that is nil.
func (f *flow) walk(code ast.Node, function *place) {
	ast.Inspect(code, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ImportSpec, *ast.TypeSpec:
			return false
		case *ast.FuncDecl:
			declared := f.info.Defs[node.Name].(*types.Func)
			f.define(f.of(declared), declared.Signature(), node.Body)
			if node.Recv != nil {
				f.methods = append(f.methods, declared)
			}
			return false
		case *ast.ValueSpec:
			var names []ast.Expr
			for _, name := range node.Names {
				names = append(names, name)
			}
			f.assign(names, node.Values)
		case *ast.AssignStmt:
			if node.Tok == token.ASSIGN || node.Tok == token.DEFINE {
				f.assign(node.Lhs, node.Rhs)
			}
		case *ast.ReturnStmt:
			for i, value := range f.values(node.Results) {
				function.part(result, i).receive(value.place, value.Type)
			}
		case *ast.RangeStmt:
			f.rangeOver(node)
		case ast.Expr:
			f.value(node)
			return false
		}
		return true
	})
}

// define ties a function's body to the place by which it is called.
func (f *flow) define(function *place, signature *types.Signature, body *ast.BlockStmt) {
	for i := range signature.Params().Len() {
		name := signature.Params().At(i)
		f.of(name).receive(function.part(parameter, i), name.Type())
	}
	for i := range signature.Results().Len() {
		name := signature.Results().At(i)
		function.part(result, i).receive(f.of(name), name.Type())
	}
	if body != nil {
		f.walk(body, function)
	}
}

func (f *flow) assign(targets, sources []ast.Expr) {
	for i, value := range f.values(sources) {
		if i < len(targets) {
			f.value(targets[i]).receive(value.place, value.Type)
		}
	}
}

type typed struct {
	*place
	types.Type
}

// values spreads out a call that has several results.
func (f *flow) values(expressions []ast.Expr) (values []typed) {
	for _, expression := range expressions {
		t := f.info.TypeOf(expression)
		tuple, several := t.(*types.Tuple)
		switch call, isCall := ast.Unparen(expression).(*ast.CallExpr); {
		case several && isCall:
			f.value(call)
			for i := range tuple.Len() {
				values = append(values, typed{f.value(call.Fun).part(result, i), tuple.At(i).Type()})
			}
		case several: // a value, and whether there is one
			values = append(values, typed{f.value(expression), tuple.At(0).Type()})
		default:
			values = append(values, typed{f.value(expression), t})
		}
	}
	return values
}

func (f *flow) rangeOver(loop *ast.RangeStmt) {
	over := f.value(loop.X)
	if loop.Key != nil {
		keys := over.part(mapKey, 0)
		if _, isIterator := f.info.TypeOf(loop.X).Underlying().(*types.Signature); isIterator {
			keys = over
		}
		f.value(loop.Key).receive(keys, nil)
	}
	if loop.Value != nil {
		f.value(loop.Value).receive(over, f.info.TypeOf(loop.Value))
	}
}

// joinInterfaces lets a call of an interface's method reach every method that looks like it.
func (f *flow) joinInterfaces() {
	for abstract := range f.abstract {
		for _, method := range f.methods {
			if method.Name() == abstract.Name() && types.Identical(method.Type(), abstract.Type()) {
				f.of(abstract).receive(f.of(method), method.Type())
			}
		}
	}
}
