package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"clustersteward.io/operator/pkg/detect/render"
)

// Page returns an empty page that suits the command's standard output.
func Page(cmd *cobra.Command) render.Page {
	page := render.Page{Command: Name(cmd)}
	page.Width, page.Color = terminal(cmd.OutOrStdout())
	return page
}

// terminal returns the width of w and whether it may be coloured. They are 0 and false unless w is a terminal.
func terminal(w io.Writer) (width int, color bool) {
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

// progress shows a step on a terminal until done is called.
func progress(stderr io.Writer, step string) (done func()) {
	if width, _ := terminal(stderr); width == 0 {
		return func() {}
	}
	_, _ = fmt.Fprintf(stderr, "%s...", step)
	return func() { _, _ = fmt.Fprintf(stderr, "\r%*s\r", len(step)+3, "") }
}
