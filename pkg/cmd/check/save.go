package check

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"clustersteward.io/operator/pkg/detect/redact"
	"clustersteward.io/operator/pkg/detect/render"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

func (o *options) saveSnapshot(s *snapshot.Snapshot) error {
	if o.save == "" {
		return nil
	}
	var saved bytes.Buffer
	if err := s.Write(&saved); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	if err := replaceFile(o.save, saved.Bytes()); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return nil
}

func (o *options) saveStandIns(redactor *redact.Redactor) error {
	if o.standIns == "" {
		return nil
	}
	var saved bytes.Buffer
	if err := render.WriteJSON(&saved, redactor.StandIns()); err != nil {
		return err
	}
	if err := replaceFile(o.standIns, saved.Bytes()); err != nil {
		return fmt.Errorf("--stand-ins: %w", err)
	}
	return nil
}

// replaceFile keeps last night's file until the new one is whole. What is not a plain file, or
// lies in a folder that takes no new one, is written in place.
func replaceFile(path string, data []byte) error {
	old, err := os.Lstat(path)
	if err != nil || !old.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o600)
	}
	next, err := os.CreateTemp(filepath.Dir(path), ".snapshot-*")
	if errors.Is(err, fs.ErrPermission) {
		return os.WriteFile(path, data, 0o600)
	}
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(next.Name()) }()
	_, err = next.Write(data)
	if err := errors.Join(err, next.Chmod(old.Mode().Perm()), next.Close()); err != nil {
		return err
	}
	if os.Rename(next.Name(), path) != nil {
		// A file that is mounted into a container cannot be renamed over.
		return os.WriteFile(path, data, 0o600)
	}
	return nil
}
