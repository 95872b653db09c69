"""A loopback server that shows what another client sent."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.path, server.headers = self.path, self.headers
        server.content = self.rfile.read(int(self.headers["content-length"]))
        server.body = json.loads(server.content)
        reply = server.reply if isinstance(server.reply, bytes) else json.dumps(server.reply).encode()
        self.send_response(200)
        self.send_header("content-type", "application/json" if reply.startswith(b"{") else "text/event-stream")
        self.send_header("content-length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *arguments):
        pass


@contextmanager
def serving():
    """Answers each POST with `.reply`, and keeps the last one's `.path`, `.headers`, `.content` and parsed `.body`."""
    with HTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.reply = {}
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
