"""CPU time per streamed model call from 200 threads, beside the openai SDK alone, whose chunks nobody reads."""

import json
import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import openai

from trip_designer.models.base import AssistantMessage, Prompt, Usage, UserMessage
from trip_designer.models.load import load_model
from trip_designer.settings import Settings

THREADS, CALLS, CHUNKS, MODEL_SECONDS = 200, 400, 50, 0.5
PARAMETERS = {"type": "object", "properties": {f"field{n}": {"type": "string"} for n in range(12)}}
TOOLS = [{"type": "function", "function": {"name": f"tool{n}", "parameters": PARAMETERS}} for n in range(14)]
TURNS = 20
ASKED, SAID = "Add dinner on day 3", "Dinner is on day 3 at 19:00."
ENVELOPE = {"id": "answer", "object": "chat.completion.chunk", "created": 1, "model": "m"}
CHUNK = json.dumps({**ENVELOPE, "choices": [{"index": 0, "delta": {"content": " word"}}]})
ANSWER = (f"data: {CHUNK}\n\n" * CHUNKS + "data: [DONE]\n\n").encode()


class Server(ThreadingHTTPServer):
    request_queue_size = THREADS


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        time.sleep(MODEL_SECONDS)
        self.send_response_only(200)
        self.send_header("content-type", "text/event-stream")
        self.send_header("content-length", str(len(ANSWER)))
        self.end_headers()
        self.wfile.write(ANSWER)


def cpu_milliseconds(call):
    call()
    started = time.process_time()
    with ThreadPoolExecutor(THREADS) as threads:
        list(threads.map(lambda _: call(), range(CALLS)))
    return (time.process_time() - started) * 1000 / CALLS


def main():
    server = Server(("127.0.0.1", 0), Handler)
    multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/v1"
    model = load_model(Settings(model="m", tool_mode="native", openai_base_url=url, openai_api_key="none"))
    prompt = Prompt("You plan trips.", "", [UserMessage(ASKED), AssistantMessage(SAID)] * TURNS, TOOLS)
    create = openai.OpenAI(base_url=url, api_key="none").chat.completions.create
    messages = [{"role": "user", "content": ASKED}, {"role": "assistant", "content": SAID}] * TURNS

    ours = cpu_milliseconds(lambda: model.respond(prompt, Usage("m"), lambda _: None))
    typed = cpu_milliseconds(lambda: list(create(model="m", messages=messages, tools=TOOLS, stream=True)))
    print(f"ours {ours:.1f} ms, the SDK alone {typed:.1f} ms, ratio {ours / typed:.2f}")


if __name__ == "__main__":
    main()
