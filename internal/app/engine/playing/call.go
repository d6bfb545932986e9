package playing

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Call is one thing that the page can ask of an engine. Its types are there for the
// generator of the page's TypeScript types.
type Call[Engine any] struct {
	Arguments, Result reflect.Type
	// Run takes the arguments as JSON.
	Run func(Engine, []byte) (any, error)
}

// NewCall makes a call of an engine's method.
func NewCall[Engine, Arguments, Result any](method func(Engine, Arguments) (Result, error)) Call[Engine] {
	return Call[Engine]{reflect.TypeFor[Arguments](), reflect.TypeFor[Result](), func(engine Engine, encoded []byte) (any, error) {
		var arguments Arguments
		if err := json.Unmarshal(encoded, &arguments); err != nil {
			return nil, err
		}
		return method(engine, arguments)
	}}
}

// Answer runs one of an engine's calls on JSON arguments, and returns {"result": …} or {"error": …}.
func Answer[Engine any](calls map[string]Call[Engine], engine Engine, name, arguments string) string {
	var answer []byte
	result, err := run(calls, engine, name, arguments)
	if err == nil {
		answer, err = json.Marshal(map[string]any{"result": result})
	}
	if err != nil {
		answer, _ = json.Marshal(map[string]string{"error": err.Error()})
	}
	return string(answer)
}

// run turns a panic into an error, since one would end the engine and all play.
func run[Engine any](calls map[string]Call[Engine], engine Engine, name, arguments string) (result any, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("this is a bug in Playproof: %q failed with %v", name, failure)
		}
	}()
	wanted, known := calls[name]
	if !known {
		return nil, fmt.Errorf("the engine has no call %q", name)
	}
	return wanted.Run(engine, []byte(arguments))
}
