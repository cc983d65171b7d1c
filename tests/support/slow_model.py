"""An OpenAI endpoint on loopback that takes its time, and next to no CPU.

It answers a message with a call that adds an activity of that name, and the call's result with a sentence.
"""

import asyncio
import json
import re
import threading
from contextlib import contextmanager, suppress

from tests.support.endpoint import USAGE, chunk


async def read_body(reader):
    """The head and the body of an HTTP message that states its length."""
    head = await reader.readuntil(b"\r\n\r\n")
    return head, await reader.readexactly(int(re.search(rb"content-length: *(\d+)", head, re.IGNORECASE)[1]))


def _answer(request):
    last = json.loads(request)["messages"][-1]
    if last["role"] == "tool":
        deltas = [{"content": words} for words in ("Enjoy", " your", " time", " there!")]
    else:
        arguments = {"name": last["content"].splitlines()[-1], "day": "Day 3", "time": "4pm", "cost": "20 euros"}
        function = {"name": "add_activity", "arguments": json.dumps(arguments)}
        deltas = [{"tool_calls": [{"index": 0, "id": "call", "type": "function", "function": function}]}]
    payloads = [*map(chunk, deltas), chunk({}, "stop"), {"choices": [], "usage": USAGE}]
    body = "".join(f"data: {line}\n\n" for line in [*map(json.dumps, payloads), "[DONE]"])
    return f"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ncontent-length: {len(body)}\r\n\r\n{body}".encode()


@contextmanager
def slow_model(seconds, together=1):
    """Yields the endpoint's URL. It answers no call until `together` of them are waiting."""
    crowd = asyncio.Barrier(together)

    async def converse(reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while True:
                _, request = await read_body(reader)
                await crowd.wait()
                await asyncio.sleep(seconds)
                writer.write(_answer(request))
        writer.close()

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        server = runner.run(asyncio.start_server(converse, "127.0.0.1", 0, backlog=1024))
        loop = runner.get_loop()
        thread = threading.Thread(target=loop.run_forever)
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            server.close()
