"""Measures what `toolconform watch` adds to the first byte of a reply, and its memory over a long session. Linux only.

Each turn is a different request of 100 kB, sent once straight to a scripted server and once through `watch --out`.
"""

import argparse
import json
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from multiprocessing import Process
from pathlib import Path

from toolconform.audit.reader import read_log

MOST_ADDED_MS = 5
MOST_GROWTH_MB = 16
MESSAGES = 100
SENTENCE = "The parcel left the depot on time, and the carrier scanned it twice. "
TOOL = {"type": "function", "function": {"name": "look", "parameters": {"type": "object", "properties": {}}}}
DELTA = {"index": 0, "delta": {"role": "assistant", "content": "Yes."}, "finish_reason": "stop"}
USAGE = {"prompt_tokens": 25_000, "completion_tokens": 2}
EVENT = {"id": "r", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [DELTA], "usage": USAGE}
REPLY = f"data: {json.dumps(EVENT)}\n\ndata: [DONE]\n\n".encode()


def serve(listener):
    head = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nConnection: close\r\nContent-Length: %d\r\n\r\n"
    while True:
        with listener.accept()[0] as connection, connection.makefile("rb") as stream:
            lines = b"".join(iter(stream.readline, b"\r\n")).lower()
            if lines.startswith(b"post"):
                stream.read(int(lines.partition(b"content-length:")[2].split()[0]))
            connection.sendall(head % len(REPLY) + REPLY)


def request_body(turn):
    roles = ["assistant", "user"] * (MESSAGES // 2)
    messages = [{"role": role, "content": f"{turn}.{place} {SENTENCE * 14}"} for place, role in enumerate(roles)]
    return json.dumps({"model": "m", "stream": True, "messages": messages, "tools": [TOOL]}).encode()


def ms_to_first_byte(port, body):
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        start = time.perf_counter()
        connection.request("POST", "/v1/chat/completions", body, {"authorization": "Bearer sk-benchmark-0123456789"})
        reply = connection.getresponse()
        first = reply.read(1)
        taken = time.perf_counter() - start
        if first + reply.read() != REPLY:
            sys.exit("A reply was changed.")
    return taken * 1000


def megabytes(pid):
    """The resident memory of a process and its children."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmRSS:")[2].split()[0]) / 1000 + sum(
        map(megabytes, children)
    )


def measure(folder, server_port, turns, pause):
    log = folder / "watch.log"
    command = [sys.executable, "-m", "toolconform", "watch", f"http://127.0.0.1:{server_port}", "--port", "0"]
    added, memory = [], []
    with log.open("w") as output, subprocess.Popen([*command, "--out", folder / "s.yaml"], stdout=output) as watch:
        try:
            while "Ctrl-C" not in log.read_text() and watch.poll() is None:
                time.sleep(0.1)
            port = int(log.read_text().split(" at http://127.0.0.1:")[1].partition(".")[0])
            for turn in range(turns):
                body = request_body(turn)
                direct = ms_to_first_byte(server_port, body)
                added.append(ms_to_first_byte(port, body) - direct)
                time.sleep(pause)
                if (turn + 1) % (turns // 10) == 0:
                    memory.append(megabytes(watch.pid))
        finally:
            watch.terminate()
    recorded = sum(1 for _ in read_log(folder / "s.yaml"))
    median, growth = statistics.median(added), max(memory) - memory[0]
    print(f"{turns:,} turns of {len(body) / 1000:.0f} kB, {pause * 1000:g} ms apart; {recorded:,} recorded")
    print(
        f"Added to the first byte: median {median:.2f} ms, 95th percentile {statistics.quantiles(added, n=20)[-1]:.2f}"
    )
    print("Memory of both processes after each tenth, in MB:", *(f"{each:.0f}" for each in memory))
    print(next(line for line in log.read_text().splitlines() if "could be checked" in line))
    return median < MOST_ADDED_MS and growth < MOST_GROWTH_MB and recorded == turns


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1000)
    parser.add_argument("--pause", type=float, default=0.0, help="seconds between turns (default: none)")
    options = parser.parse_args()
    with socket.create_server(("127.0.0.1", 0)) as listener, tempfile.TemporaryDirectory() as folder:
        Process(target=serve, args=(listener,), daemon=True).start()
        if not measure(Path(folder), listener.getsockname()[1], options.turns, options.pause):
            sys.exit(f"Missed: under {MOST_ADDED_MS} ms, under {MOST_GROWTH_MB} MB of growth, and every turn recorded.")


if __name__ == "__main__":
    main()
