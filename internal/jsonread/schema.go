package jsonread

import (
	"slices"
	"strings"
	"sync"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// A schema holds what reading asks of a message's descriptor, whose own methods are too slow to call
// for every value. It is shared, so nobody may change it.
type schema struct {
	name   protoreflect.FullName
	fields []field
}

type field struct {
	name, jsonName string
	number         protoreflect.FieldNumber
	kind           protoreflect.Kind
	list, playerID bool
	oneof          protoreflect.OneofDescriptor
	message        *schema
	enum           *enum
}

// idFields hold the ids of players, but for the players of a simulation.
var idFields = []protoreflect.Name{"player", "players", "player_to_move", "target_player", "after_player", "viewer"}

var schemas sync.Map // by descriptor

func schemaOf(message protoreflect.MessageDescriptor) *schema {
	s, ok := schemas.Load(message)
	if !ok {
		s, _ = schemas.LoadOrStore(message, newSchema(message, map[protoreflect.FullName]*schema{}))
	}
	return s.(*schema)
}

// newSchema finds a message that contains itself among those begun.
func newSchema(message protoreflect.MessageDescriptor, begun map[protoreflect.FullName]*schema) *schema {
	if s := begun[message.FullName()]; s != nil {
		return s
	}
	s := &schema{message.FullName(), make([]field, message.Fields().Len())}
	begun[s.name] = s
	for i := range s.fields {
		d := message.Fields().Get(i)
		s.fields[i] = field{name: d.TextName(), jsonName: d.JSONName(), number: d.Number(), kind: d.Kind(), list: d.IsList(), oneof: d.ContainingOneof()}
		s.fields[i].playerID = slices.Contains(idFields, d.Name()) && d.FullName() != "uno.v1.SimulateRequest.players"
		if d.Message() != nil && !d.IsMap() {
			s.fields[i].message = newSchema(d.Message(), begun)
		} else if d.Enum() != nil {
			s.fields[i].enum = newEnum(d.Enum())
		}
	}
	return s
}

// find returns nil if the key names no field.
func (s *schema) find(key string) *field {
	for i := range s.fields {
		if f := &s.fields[i]; key == f.name || key == f.jsonName {
			return f
		}
	}
	key = fold(key)
	for i := range s.fields {
		if f := &s.fields[i]; key == fold(f.name) {
			return f
		}
	}
	return nil
}

func (s *schema) fieldNames() string {
	names := make([]string, len(s.fields))
	for i := range names {
		names[i] = s.fields[i].name
	}
	return strings.Join(names, ", ")
}

var wordBreaks = strings.NewReplacer("_", "", "-", "", " ", "")

// fold makes top_card, topCard and TopCard the same.
func fold(name string) string { return wordBreaks.Replace(strings.ToLower(name)) }
