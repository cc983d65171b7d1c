"""Chooses the language model that the settings name. Nothing heavy is imported before its first use."""

from functools import partial

from trip_designer.models import native
from trip_designer.models.base import LanguageModel
from trip_designer.models.chat import ChatModel
from trip_designer.models.completion import Backend
from trip_designer.settings import Settings

DEFAULT_HOSTED_MODEL = "gpt-4.1-mini"


def load_model(settings: Settings) -> LanguageModel | None:
    """`None` stands for the `builtin` reader."""
    name = (settings.model or "").strip() or (DEFAULT_HOSTED_MODEL if settings.openai_api_key else "builtin")
    if name == "builtin":
        return None
    return ChatModel(name, partial(_open_endpoint, name, settings), native.respond)


def _open_endpoint(name: str, settings: Settings) -> Backend:
    from trip_designer.models.endpoint import Endpoint

    return Endpoint(name, settings)
