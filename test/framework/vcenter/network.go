package vcenter

import (
	"context"
	"net"
	"sync/atomic"
)

// closeOnServe tells when a server has taken its listener over, so that closing the server frees the port.
func closeOnServe(serving chan struct{}) func(net.Listener) context.Context {
	return func(net.Listener) context.Context {
		close(serving)
		return context.Background()
	}
}

type listener struct {
	net.Listener
	front *front
}

func (l listener) Accept() (net.Conn, error) {
	inner, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c, f := &conn{Conn: inner, front: l.front}, l.front
	f.locked(func() {
		f.counts.Connections++
		f.conns[c] = true
		c.silent.Store(f.blackHole)
	})
	return c, nil
}

// conn loses all its traffic, in both directions, once it is silent.
type conn struct {
	net.Conn
	front  *front
	silent atomic.Bool
}

func (c *conn) Read(p []byte) (int, error) {
	for {
		if n, err := c.Conn.Read(p); err != nil || !c.silent.Load() {
			return n, err
		}
	}
}

func (c *conn) Write(p []byte) (int, error) {
	if c.silent.Load() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

func (c *conn) Close() error {
	c.front.locked(func() { delete(c.front.conns, c) })
	return c.Conn.Close()
}

// OpenConnections counts the connections that neither side has closed.
func (f *front) OpenConnections() (count int) {
	f.locked(func() { count = len(f.conns) })
	return count
}

// SilenceConnections makes the open connections lose their traffic, as a firewall that has forgotten them does. New ones work.
func (f *front) SilenceConnections() {
	f.locked(func() {
		for c := range f.conns {
			c.silent.Store(true)
		}
	})
}

// BlackHole loses all traffic until Heal: a client hangs in its TLS handshake.
func (f *front) BlackHole() {
	f.locked(func() { f.blackHole = true })
	f.SilenceConnections()
}
