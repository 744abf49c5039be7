package html

import (
	"bufio"
	"bytes"
	"encoding/json"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"clustersteward.io/operator/test/framework/world"
)

// browser is a headless Chromium with one tab, driven over the DevTools protocol on a pair of pipes.
type browser struct {
	t        *testing.T
	commands *os.File
	replies  *os.File
	reader   *bufio.Reader
	log      string
	session  string
	lastID   int
	loaded   bool
	// requests are the URLs that the page asked for, and complaints what it wrote to the console.
	requests, complaints []string
}

type params map[string]any

type message struct {
	ID     int
	Method string
	Result json.RawMessage
	Error  *struct{ Message string }
	Params struct {
		Request struct{ URL string }
		Entry   struct{ Text string }
	}
}

func startBrowser(t *testing.T) *browser {
	program := os.Getenv("STEWARD_CHROMIUM")
	if program == "" {
		t.Fatal(`STEWARD_CHROMIUM names no browser: run "make test", which fetches one`)
	}
	theirCommands, commands, err := os.Pipe()
	world.Must(t, err)
	defer theirCommands.Close()
	replies, theirReplies, err := os.Pipe()
	world.Must(t, err)
	defer theirReplies.Close()
	dir := t.TempDir()
	log, err := os.Create(filepath.Join(dir, "log"))
	world.Must(t, err)
	defer log.Close()

	// The sandbox does not start as root, or in most containers. No name resolves, so the browser reaches nothing.
	cmd := exec.Command(program, "--headless", "--no-sandbox", "--no-zygote", "--disable-gpu", "--disable-dev-shm-usage", "--remote-debugging-pipe",
		"--disable-background-networking", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir="+filepath.Join(dir, "profile"))
	cmd.ExtraFiles, cmd.Stderr = []*os.File{theirCommands, theirReplies}, log
	// Its child processes inherit this pipe, so that Wait outlasts all that could write to the profile.
	cmd.Stdout, cmd.WaitDelay = &bytes.Buffer{}, time.Minute
	world.Must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		commands.Close()
		replies.Close()
	})

	b := &browser{t: t, commands: commands, replies: replies, reader: bufio.NewReader(replies), log: log.Name()}
	tab := call[struct{ TargetID string }](b, "Target.createTarget", params{"url": "about:blank"})
	b.session = call[struct{ SessionID string }](b, "Target.attachToTarget", params{"targetId": tab.TargetID, "flatten": true}).SessionID
	for _, domain := range []string{"Page", "Network", "Log"} {
		call[struct{}](b, domain+".enable", params{})
	}
	return b
}

func call[T any](b *browser, method string, p params) (result T) {
	b.t.Helper()
	b.lastID++
	data, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Session string `json:"sessionId,omitempty"`
		Method  string `json:"method"`
		Params  params `json:"params"`
	}{b.lastID, b.session, method, p})
	world.Must(b.t, err)
	_, err = b.commands.Write(append(data, 0))
	world.Must(b.t, err)
	for {
		if m := b.receive(); m.ID == b.lastID {
			if m.Error != nil {
				b.t.Fatalf("%s: %s", method, m.Error.Message)
			}
			world.Must(b.t, json.Unmarshal(m.Result, &result))
			return result
		}
	}
}

func (b *browser) receive() (m message) {
	b.t.Helper()
	world.Must(b.t, b.replies.SetReadDeadline(time.Now().Add(3*time.Minute)))
	data, err := b.reader.ReadBytes(0)
	if err != nil {
		log, _ := os.ReadFile(b.log)
		b.t.Fatalf("read from Chromium: %v\n%s", err, log)
	}
	world.Must(b.t, json.Unmarshal(data[:len(data)-1], &m))
	switch m.Method {
	case "Page.loadEventFired":
		b.loaded = true
	case "Network.requestWillBeSent":
		b.requests = append(b.requests, m.Params.Request.URL)
	case "Log.entryAdded":
		b.complaints = append(b.complaints, m.Params.Entry.Text)
	}
	return m
}

// open shows the page from a file, as its reader would, in a window of that width.
func open(t *testing.T, page []byte, width int) *browser {
	file := filepath.Join(t.TempDir(), "report.html")
	world.Must(t, os.WriteFile(file, page, 0o600))
	b := startBrowser(t)
	b.resize(width)
	b.loaded = false
	call[struct{}](b, "Page.navigate", params{"url": (&url.URL{Scheme: "file", Path: file}).String()})
	for !b.loaded || eval[string](b, "location.protocol + document.readyState") != "file:complete" {
		b.receive()
	}
	return b
}

func (b *browser) resize(width int) {
	call[struct{}](b, "Emulation.setDeviceMetricsOverride", params{"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": false})
}

// eval returns the value of a JavaScript expression, in which all(selector) is an array of elements.
func eval[T any](b *browser, expression string) T {
	b.t.Helper()
	reply := call[struct {
		Result           struct{ Value T }
		ExceptionDetails json.RawMessage
	}](b, "Runtime.evaluate", params{"returnByValue": true, "expression": "(all => " + expression + ")(s => [...document.querySelectorAll(s)])"})
	if reply.ExceptionDetails != nil {
		b.t.Fatalf("%s: %s", expression, reply.ExceptionDetails)
	}
	return reply.Result.Value
}
