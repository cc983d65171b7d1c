"""Chooses the language model that the settings name. Nothing heavy is imported before its first use."""

from functools import partial

from trip_designer import progress
from trip_designer.models.base import ENDPOINT_CONTEXT_TOKENS, LanguageModel, ModelUnavailableError
from trip_designer.models.chat import ChatModel
from trip_designer.models.completion import Backend
from trip_designer.settings import Settings

DEFAULT_HOSTED_MODEL = "gpt-5.4-mini"
LOCAL_CONTEXT_TOKENS = 8192


def load_model(settings: Settings) -> LanguageModel | None:
    """`None` stands for the `builtin` reader."""
    name = (settings.model or "").strip() or (DEFAULT_HOSTED_MODEL if settings.openai_api_key else "builtin")
    if name == "builtin":
        return None
    kind, _, source = name.partition(":")
    if kind == "local":
        tokens = settings.context_tokens or LOCAL_CONTEXT_TOKENS
        return ChatModel(name, partial(_open_local, source, tokens), in_json_mode=True, context_tokens=tokens)
    return ChatModel(
        name,
        partial(_open_endpoint, name, settings),
        in_json_mode=settings.tool_mode == "json",
        context_tokens=settings.context_tokens or ENDPOINT_CONTEXT_TOKENS,
    )


def _open_endpoint(name: str, settings: Settings) -> Backend:
    from trip_designer.models.endpoint import Endpoint

    return Endpoint(name, settings)


def _open_local(source: str, context_tokens: int) -> Backend:
    from trip_designer.models.gguf import find_gguf

    try:
        from trip_designer.models.local import LocalModel
    except ImportError:
        raise ModelUnavailableError(
            "A local model needs llama-cpp-python. In the checkout, use make run-local or pip install '.[local]'."
        ) from None
    file = find_gguf(source)
    progress.report(f"Loading {file.name}")
    return LocalModel(file, max(context_tokens, LOCAL_CONTEXT_TOKENS))
