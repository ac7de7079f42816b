package store

import "slices"

// draft is a Storage that holds changes back from another, so that they are
// made all together or not at all.
type draft struct {
	under Storage
	edits []edit // one for each key, in the order in which they were first changed
}

type edit struct {
	key           string
	before, after content
}

// content is what a key holds.
type content struct {
	text  string
	found bool
}

func (d *draft) find(key string) int {
	return slices.IndexFunc(d.edits, func(e edit) bool { return e.key == key })
}

func (d *draft) Get(key string) (string, bool, error) {
	if i := d.find(key); i >= 0 {
		return d.edits[i].after.text, d.edits[i].after.found, nil
	}
	return d.under.Get(key)
}

func (d *draft) Set(key, text string) error { return d.put(key, content{text, true}) }
func (d *draft) Remove(key string) error    { return d.put(key, content{}) }

func (d *draft) put(key string, after content) error {
	if i := d.find(key); i >= 0 {
		d.edits[i].after = after
		return nil
	}
	text, found, err := d.under.Get(key)
	if err == nil {
		d.edits = append(d.edits, edit{key: key, before: content{text, found}, after: after})
	}
	return err
}

// batcher is a Storage for which many changes at once cost no more than one.
type batcher interface{ Batch(changes func()) }

// commit makes the changes. If one fails, it takes back those before it.
func (d *draft) commit() (err error) {
	changes := func() {
		for i, e := range d.edits {
			if err = d.change(e.key, e.before, e.after); err != nil {
				for _, made := range slices.Backward(d.edits[:i]) {
					_ = d.change(made.key, made.after, made.before) // it fitted a moment ago
				}
				return
			}
		}
	}
	if under, batches := d.under.(batcher); batches {
		under.Batch(changes)
	} else {
		changes()
	}
	return err
}

func (d *draft) change(key string, from, to content) error {
	switch {
	case from == to:
		return nil
	case to.found:
		return d.under.Set(key, to.text)
	}
	return d.under.Remove(key)
}
