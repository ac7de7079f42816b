package extract

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

// value returns the place of an expression's value. A string that is cut up or
// joined is in a new place, which no literal reaches.
func (f *flow) value(expression ast.Expr) *place {
	if f.expressions[expression] == nil {
		f.expressions[expression] = f.evaluate(expression)
	}
	return f.expressions[expression]
}

func (f *flow) evaluate(expression ast.Expr) *place {
	switch e := expression.(type) {
	case *ast.BasicLit, *ast.BinaryExpr:
		if known := f.info.Types[e].Value; known != nil && known.Kind() == constant.String {
			found := &literal{text: constant.StringVal(known), at: e.Pos(), field: f.field}
			f.literals = append(f.literals, found)
			return &place{literal: found}
		}
		if binary, is := e.(*ast.BinaryExpr); is {
			f.value(binary.X)
			f.value(binary.Y)
		}
	case *ast.Ident:
		return f.of(f.info.ObjectOf(e))
	case *ast.SelectorExpr:
		f.value(e.X)
		return f.value(e.Sel)
	case *ast.ParenExpr:
		return f.value(e.X)
	case *ast.StarExpr:
		return f.value(e.X)
	case *ast.UnaryExpr:
		return f.value(e.X)
	case *ast.TypeAssertExpr:
		return f.value(e.X)
	case *ast.IndexListExpr:
		return f.value(e.X)
	case *ast.IndexExpr:
		f.value(e.X).part(mapKey, 0).receive(f.value(e.Index), nil)
		return f.within(e.X)
	case *ast.SliceExpr:
		return f.within(e.X)
	case *ast.FuncLit:
		function := &place{}
		f.define(function, f.info.TypeOf(e).(*types.Signature), e.Body)
		return function
	case *ast.CompositeLit:
		return f.composite(e)
	case *ast.CallExpr:
		return f.call(e)
	}
	return &place{}
}

// within returns the place of some of a value.
func (f *flow) within(whole ast.Expr) *place {
	if _, isString := f.info.TypeOf(whole).Underlying().(*types.Basic); isString {
		f.value(whole)
		return &place{}
	}
	return f.value(whole)
}

func (f *flow) composite(e *ast.CompositeLit) *place {
	t := f.info.TypeOf(e)
	if pointer, elided := t.(*types.Pointer); elided {
		t = pointer.Elem()
	}
	fields, isStruct := t.Underlying().(*types.Struct)
	whole, given, outer := &place{}, map[string]*place{}, f.field
	for i, element := range e.Elts {
		target := whole
		pair, keyed := element.(*ast.KeyValueExpr)
		switch {
		case keyed && isStruct:
			target, element, f.field = f.value(pair.Key), pair.Value, pair.Key.(*ast.Ident).Name
		case isStruct:
			target, f.field = f.of(fields.Field(i)), fields.Field(i).Name()
		case keyed:
			whole.part(mapKey, 0).receive(f.value(pair.Key), nil)
			element = pair.Value
		}
		given[f.field] = f.value(element)
		target.receive(f.value(element), f.info.TypeOf(element))
	}
	f.field = outer
	if types.TypeString(t, nil) == reviewPackage+".Fault" && given["Name"] != nil && given["Plural"] != nil {
		f.faultNames = append(f.faultNames, [2]*place{given["Name"], given["Plural"]})
	}
	return whole
}

func (f *flow) call(e *ast.CallExpr) *place {
	function, arguments := f.value(e.Fun), f.values(e.Args)
	callee := f.callee(e.Fun)
	if callee != nil && callee.Pkg() != nil && callee.Pkg().Path() == textPackage {
		return f.compose(callee.Name(), arguments)
	}
	signature, isFunction := f.info.TypeOf(e.Fun).Underlying().(*types.Signature)
	if !isFunction || f.info.Types[e.Fun].IsType() || f.passesOn(callee) {
		outcome := &place{}
		for _, argument := range arguments {
			outcome.receive(argument.place, argument.Type)
		}
		return outcome
	}
	if callee != nil && callee.Pkg() != nil && callee.Pkg().Path()+"."+callee.Name() == "errors.New" {
		function = f.errorText()
		function.part(result, 0).receive(arguments[0].place, nil)
		return &place{}
	}
	for i, argument := range arguments {
		function.part(parameter, min(i, signature.Params().Len()-1)).receive(argument.place, argument.Type)
	}
	return function.part(result, 0)
}

// callee returns what a call names, or nil.
func (f *flow) callee(function ast.Expr) types.Object {
	switch e := ast.Unparen(function).(type) {
	case *ast.Ident:
		return f.info.ObjectOf(e)
	case *ast.SelectorExpr:
		return f.info.ObjectOf(e.Sel)
	default:
		return nil
	}
}

// passesOn reports whether a function's result is among its arguments, as with append or cmp.Or.
func (f *flow) passesOn(callee types.Object) bool {
	switch callee := callee.(type) {
	case *types.Builtin:
		return callee.Name() == "append"
	case *types.Func:
		return callee.Signature().TypeParams().Len() > 0 && !f.followed[callee.Pkg()]
	default:
		return false
	}
}

// errorText returns the place of the method that every error has.
func (f *flow) errorText() *place {
	return f.of(types.Universe.Lookup("error").Type().Underlying().(*types.Interface).Method(0))
}

// compose follows a call into package text. What it makes is taken to be its
// sentences, so that a fault's can be known however they are put together.
func (f *flow) compose(function string, arguments []typed) *place {
	message := &place{}
	var sentences, values []typed
	switch function {
	case "Say":
		values = arguments
	case "Fill":
		sentences, values = arguments[:1], arguments[1:]
	case "Count":
		sentences, values = arguments[1:3], arguments[3:]
		f.counts = append(f.counts, [2]*place{sentences[0].place, sentences[1].place})
	case "Join":
		sentences = arguments
	case "List":
		sentences = arguments[1:]
	}
	for _, sentence := range sentences {
		message.receive(sentence.place, nil)
	}
	for _, value := range values {
		f.door.receive(value.place, nil)
	}
	f.door.receive(message, nil)
	return message
}

// literal is a string that stands whole in the source.
type literal struct {
	text  string
	at    token.Pos
	field string // that it is written in, if any
}
