"""A relay on loopback that stands in for a phone's Wi-Fi."""

import contextlib
import socket
import threading

LAN = "127.0.0.2"


class Link:
    def __init__(self, port):
        self._target = (LAN, port)
        self._listener = socket.create_server((LAN, 0))
        self._ends = []
        self._silent = set()
        self._up = True
        self.url = f"http://{LAN}:{self._listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        with contextlib.suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        for end in (self._listener, *self._ends):
            end.close()

    def cut(self):
        self._up = False
        for end in self._ends:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def go_silent(self):
        """Open connections carry nothing ever again, and neither side is told."""
        self._up = False
        self._silent.update(self._ends)

    def mend(self):
        self._up = True

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if not self._up:
                    near.close()
                    continue
                far = socket.create_connection(self._target)
                self._ends += [near, far]
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if source not in self._silent:
                    sink.sendall(data)
            if source not in self._silent:
                sink.shutdown(socket.SHUT_RDWR)
