import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.models.asking import Wish, ask, prompt
from tests.support.endpoint import says
from trip_designer import resources
from trip_designer.models.base import ModelUnavailableError, Usage, UserMessage
from trip_designer.models.gguf import find_gguf
from trip_designer.models.load import DEFAULT_HOSTED_MODEL, load_model
from trip_designer.settings import Settings


def test_the_default_is_hosted_only_when_there_is_a_key():
    assert load_model(Settings()) is None
    assert load_model(Settings(model="builtin", openai_api_key="k")) is None
    assert load_model(Settings(openai_api_key="k")).name == DEFAULT_HOSTED_MODEL


def test_a_self_served_endpoint_needs_no_key():
    assert ask(says("Hi"), model="qwen3:4b", openai_api_key=None).requests[0]["model"] == "qwen3:4b"


def test_choosing_a_model_imports_no_client():
    code = (
        "import sys; from trip_designer.models.load import Settings, load_model;"
        "[load_model(Settings(model=name)) for name in ('local', 'hosted')];"
        "print({'openai', 'llama_cpp', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_local_without_its_extra_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "llama_cpp", None)
    monkeypatch.delitem(sys.modules, "trip_designer.models.local", raising=False)
    with pytest.raises(ModelUnavailableError, match="make run-local"):
        load_model(Settings(model="local")).warm_up()


@pytest.mark.parametrize("source", ["gone.gguf", "models/gone.gguf", "./a/b/gone.gguf", "qwen"])
def test_a_missing_file_is_not_taken_for_a_repository(source):
    with pytest.raises(ModelUnavailableError, match="no model file"):
        find_gguf(source)


@pytest.mark.parametrize(
    ("suffix", "file"), [("", "m-q4_k_m.gguf"), (":q8_0", "m-Q8_0-00001-of-00002.gguf"), ("/m.gguf", "m.gguf")]
)
def test_a_downloaded_model_is_found_offline(suffix, file, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    repository = tmp_path / "models--owner--repo"
    snapshot = repository / "snapshots" / ("0" * 40)
    snapshot.mkdir(parents=True)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(snapshot.name)
    for name in ("m.gguf", "m-q4_k_m.gguf", "m-Q8_0-00001-of-00002.gguf", "m-Q8_0-00002-of-00002.gguf"):
        (snapshot / name).touch()
    assert find_gguf(f"owner/repo{suffix}") == snapshot / file
    with pytest.raises(ModelUnavailableError, match="Could not download owner/other"):
        find_gguf(f"owner/other{suffix}")


def test_a_file_that_is_no_model_is_refused(tmp_path):
    pytest.importorskip("llama_cpp")
    (tmp_path / "page.gguf").write_text("<html>")
    with pytest.raises(ModelUnavailableError, match="could not load"):
        load_model(Settings(model="local:page.gguf")).warm_up()


@pytest.mark.skipif("TEST_GGUF" not in os.environ, reason="set TEST_GGUF to a small GGUF chat model")
def test_a_real_model_keeps_to_its_schemas_across_threads():
    model, usage = load_model(Settings(model=f"local:{os.environ['TEST_GGUF']}")), Usage("local")
    asked = replace(prompt(), instructions=resources.prompt("json_mode"))
    first = model.respond(asked, usage, print)
    assert first.calls
    assert {call.name for call in first.calls} <= {"add_activity", "undo"}
    assert usage.input_tokens > usage.output_tokens > 0
    with ThreadPoolExecutor() as threads:
        wish = threads.submit(model.fill, "Which climate?", "A sunny beach", Wish, Usage("local"))
        again = threads.submit(model.respond, asked, Usage("local"), print)
    assert isinstance(wish.result(), Wish)
    assert again.result().calls[0].name == first.calls[0].name
    with pytest.raises(ModelUnavailableError, match="too long"):
        model.respond(prompt(UserMessage("word " * 9000)), usage, print)
