package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"
)

// Terminal returns the width of w and whether it may be coloured. They are 0 and false unless w is a terminal.
func Terminal(w io.Writer) (width int, color bool) {
	file, ok := w.(*os.File)
	if !ok {
		return 0, false
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil {
		return 0, false
	}
	return width, os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// WriteJSON writes a command's answer for -o json.
func WriteJSON[T any](w io.Writer, answer T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(answer)
}

// progress shows a step on a terminal until done is called.
func progress(stderr io.Writer, step string) (done func()) {
	if width, _ := Terminal(stderr); width == 0 {
		return func() {}
	}
	_, _ = fmt.Fprintf(stderr, "%s...", step)
	return func() { _, _ = fmt.Fprintf(stderr, "\r%*s\r", len(step)+3, "") }
}
