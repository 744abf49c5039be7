package snapshot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// The size of a file says little of what it costs: the three bytes "{}," make a whole struct, and then a finding.
// So a file is measured before it is decoded.
const (
	maxDecodedBytes = 160 << 20
	maxValueBytes   = 4 << 20
	// mapEntryBytes is about what a map spends on an entry, beside its key's text and its value.
	mapEntryBytes = 64
)

// maxEntries returns how many values of a type a file's lists and maps may hold in all.
func maxEntries(t reflect.Type) int {
	switch t {
	case reflect.TypeFor[VCenter](), reflect.TypeFor[DeclaredVCenter]():
		return 64
	case reflect.TypeFor[FailureDomain](), reflect.TypeFor[Site](), reflect.TypeFor[StorageClass]():
		return 1000
	case reflect.TypeFor[Node](), reflect.TypeFor[VM](), reflect.TypeFor[Machine](), reflect.TypeFor[MachineSet](),
		reflect.TypeFor[Host](), reflect.TypeFor[Datastore](), reflect.TypeFor[ComputeCluster]():
		return 10_000
	case reflect.TypeFor[Pod]():
		return 200_000
	case reflect.TypeFor[string]():
		return 4_000_000
	}
	return 100_000
}

// limitError is a file that is past a limit. Any other fault of a file is left for the decoder to word.
type limitError struct{ error }

// meter walks a file beside the types that it would be decoded into.
type meter struct {
	decoder *json.Decoder
	entries map[reflect.Type]int
	fields  map[reflect.Type]map[string]reflect.Type
	bytes   int
}

func measure(data []byte) error {
	m := meter{decoder: json.NewDecoder(bytes.NewReader(data)), entries: map[reflect.Type]int{}, fields: map[reflect.Type]map[string]reflect.Type{}}
	// A number such as 1e999 would otherwise end the walk, while the decoder goes on past it.
	m.decoder.UseNumber()
	return m.value(reflect.TypeFor[Snapshot](), "")
}

// value measures the next value, which is of type t. An unknown field has a nil type, and is dropped.
func (m *meter) value(t reflect.Type, key string) error {
	if t == nil {
		return m.decoder.Decode(new(length))
	}
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		m.bytes += int(t.Elem().Size())
		return m.value(t.Elem(), key)
	case kind == reflect.Slice, kind == reflect.Map, kind == reflect.Struct && len(m.fieldsOf(t)) > 0:
		return m.container(t, key)
	}
	var size length
	if err := m.decoder.Decode(&size); err != nil {
		return err
	}
	return m.text(int(size), key)
}

func (m *meter) container(t reflect.Type, key string) error {
	opening, err := m.decoder.Token()
	if _, opens := opening.(json.Delim); err != nil || !opens {
		return err
	}
	for m.decoder.More() {
		var name string
		if opening == json.Delim('{') {
			token, err := m.decoder.Token()
			if err != nil {
				return err
			}
			name, _ = token.(string)
		}
		if err := m.member(t, key, name); err != nil {
			return err
		}
	}
	_, err = m.decoder.Token()
	return err
}

// member measures a field or an entry of the container that is of type t and stands under key.
func (m *meter) member(t reflect.Type, key, name string) error {
	if t.Kind() == reflect.Struct {
		field := m.fieldsOf(t)[fold(name)]
		if field != nil && name != "value" {
			key = name
		}
		return m.value(field, key)
	}
	entry := t.Elem()
	if m.entries[entry]++; m.entries[entry] > maxEntries(entry) {
		return limitError{fmt.Errorf("it has more than the limit of %d entries such as those of %s", maxEntries(entry), key)}
	}
	if m.bytes += int(entry.Size()); t.Kind() == reflect.Map {
		m.bytes += mapEntryBytes
	}
	if err := m.text(len(name), key); err != nil {
		return err
	}
	return m.value(entry, key)
}

func (m *meter) text(size int, key string) error {
	switch m.bytes += size; {
	case size > maxValueBytes:
		return limitError{fmt.Errorf("a value of %s is larger than the limit of %d MiB", key, maxValueBytes>>20)}
	case m.bytes > maxDecodedBytes:
		return limitError{fmt.Errorf("it would take more than the limit of %d MiB once it is read", maxDecodedBytes>>20)}
	}
	return nil
}

// fieldsOf returns the types of a struct's fields, by folded JSON name.
func (m *meter) fieldsOf(t reflect.Type) map[string]reflect.Type {
	if _, known := m.fields[t]; !known {
		m.fields[t] = map[string]reflect.Type{}
		for _, field := range reflect.VisibleFields(t) {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
				m.fields[t][fold(name)] = field.Type
			}
		}
	}
	return m.fields[t]
}

// fold gives one spelling to all those that encoding/json takes for a field's name.
func fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }

// length decodes any value as the length of its text.
type length int

func (l *length) UnmarshalJSON(data []byte) error {
	*l = length(len(data))
	return nil
}
