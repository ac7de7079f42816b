package main

import (
	"encoding/json"
	"log"
	"reflect"
	"runtime"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

type object = map[string]any

// like is a value whose text is to match a pattern.
func like(pattern string) object { return object{"like": pattern} }

// report returns JSON that says how some values should be shown.
func report(values map[string]reflect.Value) string {
	fields := object{}
	for name, value := range values {
		fields[name] = reporter{}.value(value)
	}
	text, err := json.Marshal(object{"fields": fields})
	if err != nil {
		log.Fatal(err)
	}
	return string(text)
}

// reporter has the pointers that it has followed.
type reporter map[[2]any]bool

func (r reporter) value(v reflect.Value) any {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Slice, reflect.Map, reflect.Func, reflect.Chan:
		if v.IsNil() {
			return nil
		}
	}
	switch v.Kind() {
	case reflect.Struct:
		return r.fields(v)
	case reflect.Pointer:
		pointer := [2]any{v.Pointer(), v.Type()}
		if r[pointer] && v.Elem().Kind() == reflect.Struct {
			return object{"seen": true}
		}
		r[pointer] = true
		return r.value(v.Elem())
	case reflect.Interface:
		return r.value(v.Elem())
	case reflect.Array, reflect.Slice:
		const about = 20 // of a long one's elements are reported, the last among them
		elements := map[int]any{}
		for i := v.Len() - 1; i >= 0; i -= 1 + v.Len()/about {
			elements[i] = r.value(v.Index(i))
		}
		return object{"length": v.Len(), "elements": elements}
	case reflect.Map:
		entries, plain := [][2]any{}, true
		for key, value := range v.Seq2() {
			entries = append(entries, [2]any{r.value(key), r.value(value)})
			_, vague := entries[len(entries)-1][0].(object)
			plain = plain && !vague
		}
		return object{"entries": entries, "plainKeys": plain}
	case reflect.Func:
		if name := runtime.FuncForPC(v.Pointer()).Name(); strings.HasPrefix(name, "main.") {
			return "func " + strings.TrimSuffix(name, "-fm")
		}
		return like("^func ")
	case reflect.Chan:
		return "(" + v.Type().String() + ")"
	default:
		return basic(v)
	}
}

// fields has what Go lets a selector name, with the promoted fields.
func (r reporter) fields(v reflect.Value) object {
	fields := object{}
	for _, field := range reflect.VisibleFields(v.Type()) {
		if value, err := v.FieldByIndexErr(field.Index); err == nil && field.Name != "_" {
			fields[field.Name] = r.value(value)
		}
	}
	if v.Type() == reflect.TypeFor[family]() {
		return object{"fields": fields, "absent": []string{"Twin", "Missing", "_"}}
	}
	return object{"fields": fields}
}

// constants are the names that some types' values must be given.
var constants = map[reflect.Type]map[int64]string{
	reflect.TypeFor[combat.Phase](): {
		int64(combat.Idle): "Idle", int64(combat.Tell): "Tell", int64(combat.Startup): "Startup",
		int64(combat.Active): "Active", int64(combat.Recovery): "Recovery", int64(combat.Slipping): "Slipping",
		int64(combat.SlipRecovery): "SlipRecovery", int64(combat.Stunned): "Stunned", int64(combat.Down): "Down",
	},
	reflect.TypeFor[season]():         {int64(winter): "winter", int64(spring): "spring"},
	reflect.TypeFor[limbs]():          {int64(arms): "arms", int64(arms | wings): "arms|wings"},
	reflect.TypeFor[engine.Millis]():  nil,
	reflect.TypeFor[engine.Percent](): nil,
}

func basic(v reflect.Value) any {
	const exact = 1 << 53
	switch {
	case v.Kind() == reflect.Bool:
		return v.Bool()
	case v.Kind() == reflect.String:
		return v.String()
	case v.Kind() == reflect.UnsafePointer:
		return v.Pointer()
	case v.CanComplex():
		return object{"length": 2, "elements": []float64{real(v.Complex()), imag(v.Complex())}}
	case v.CanFloat():
		return v.Float()
	case v.CanUint() && v.Uint() >= exact:
		return like("^" + strconv.FormatUint(v.Uint(), 10) + "$")
	case v.CanUint():
		return integer(v.Type(), int64(v.Uint()))
	case v.Int() >= exact || v.Int() <= -exact:
		return like("^" + strconv.FormatInt(v.Int(), 10) + "$")
	default:
		return integer(v.Type(), v.Int())
	}
}

func integer(t reflect.Type, n int64) any {
	names, listed := constants[t]
	switch {
	case t == reflect.TypeFor[engine.Fixed]():
		return engine.Fixed(n).Float()
	case names[n] != "":
		return names[n]
	case listed || t.PkgPath() == "":
		return n
	default: // reflection does not know whether it has a name
		return object{"orName": n}
	}
}
