"""Stand between Faultbook and a test server on loopback, to cut the line or to guard it."""

import base64
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


@contextmanager
def running(server):
    server.daemon_threads = True
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    with server:
        try:
            yield server
        finally:
            server.shutdown()


class Line(ThreadingTCPServer):
    """A TCP relay to the server in a URL. While it is cut, every connection is dropped."""

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Relaying)
        address = urlsplit(url)
        self.target = (address.hostname, address.port)
        self.url = url.replace(f":{address.port}", f":{self.server_address[1]}")
        self.is_cut = False
        self.connections = []

    @contextmanager
    def cut(self):
        self.is_cut = True
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        try:
            yield
        finally:
            self.is_cut = False


class _Relaying(BaseRequestHandler):
    def handle(self):
        self.server.connections.append(self.request)
        if not self.server.is_cut:
            with socket.create_connection(self.server.target) as target:
                threading.Thread(target=_pump, args=[target, self.request], daemon=True).start()
                _pump(self.request, target)


def _pump(source, sink):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


class Gate(ThreadingHTTPServer):
    """TLS and a password in front of the HTTP server in a URL, as OpenSearch's security plugin would add."""

    def __init__(self, url, certificate, credentials):
        super().__init__(("127.0.0.1", 0), _Guarding)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        certificate.configure_cert(context)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.target = urlsplit(url).netloc
        self.authorization = f"Basic {base64.b64encode(credentials.encode()).decode()}"


class _Guarding(BaseHTTPRequestHandler):
    def _forward(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        status, answer = 401, b"{}"
        if self.headers["authorization"] == self.server.authorization:
            target = HTTPConnection(self.server.target)
            target.request(self.command, self.path, body, {"content-type": self.headers["content-type"]})
            response = target.getresponse()
            status, answer = response.status, response.read()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST = do_PUT = do_DELETE = _forward  # noqa: N815

    def log_message(self, *_):
        pass


class Proxy(ThreadingHTTPServer):
    """An HTTP proxy that wants a password, and tunnels to a port of this machine."""

    def __init__(self, credentials):
        super().__init__(("127.0.0.1", 0), _Tunnelling)
        self.authorization = f"Basic {base64.b64encode(credentials.encode()).decode()}"
        self.tunnels = []


class _Tunnelling(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_CONNECT(self):
        self.close_connection = True
        is_allowed = self.headers["proxy-authorization"] == self.server.authorization
        self.send_response(200 if is_allowed else 407)
        self.end_headers()
        if is_allowed:
            self.server.tunnels.append(self.path)
            with socket.create_connection(("127.0.0.1", int(self.path.rpartition(":")[2]))) as target:
                threading.Thread(target=_pump, args=[target, self.request], daemon=True).start()
                _pump(self.request, target)

    def log_message(self, *_):
        pass
