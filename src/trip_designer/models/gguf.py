"""Finds the GGUF file that a `local` model setting names, downloading it once if it is on the hub."""

import re
from contextlib import suppress
from pathlib import Path

import httpx2

from trip_designer import progress
from trip_designer.models.base import ModelUnavailableError

DEFAULT_REPOSITORY = "Qwen/Qwen3-4B-GGUF"
DEFAULT_QUANT = "Q4_K_M"

_ON_HUB = re.compile(r"(?P<repository>\w[\w.-]*/[\w.-]+)(?<!\.gguf)(?:/(?P<file>.+\.gguf)|:(?P<quant>\w+))?")
_FORMS = "Use local:FILE.gguf, local:OWNER/REPO, local:OWNER/REPO:QUANT or local:OWNER/REPO/FILE.gguf."


def find_gguf(source: str) -> Path:
    source = source or DEFAULT_REPOSITORY
    if (path := Path(source).expanduser()).is_file():
        return path
    if not (on_hub := _ON_HUB.fullmatch(source)):
        raise ModelUnavailableError(f"There is no model file at {path}. {_FORMS}")
    repository, quant = on_hub["repository"], on_hub["quant"] or DEFAULT_QUANT
    patterns = [on_hub["file"]] if on_hub["file"] else _patterns(quant)
    if found := _fetch(repository, patterns):
        return found
    raise ModelUnavailableError(f"{repository} has no {on_hub['file'] or f'{quant} GGUF file'}. {_FORMS}")


def _patterns(quant: str) -> list[str]:
    """Publishers differ in case, and split big models into numbered parts."""
    return [f"*[-._]{name}{part}.gguf" for name in (quant.upper(), quant.lower()) for part in ("", "-0*")]


def _fetch(repository: str, patterns: list[str]) -> Path | None:
    from huggingface_hub import snapshot_download

    def first_part(*, offline: bool) -> Path | None:
        folder = Path(snapshot_download(repository, allow_patterns=patterns, local_files_only=offline))
        files = (file for pattern in patterns for file in folder.rglob(pattern) if "mmproj" not in file.name)
        return min(files, default=None)

    with suppress(OSError, ValueError):
        if cached := first_part(offline=True):
            return cached
    progress.report(f"Downloading {repository}; this happens once")
    try:
        return first_part(offline=False)
    except (OSError, ValueError, httpx2.HTTPError) as error:
        raise ModelUnavailableError(
            f"Could not download {repository} from Hugging Face ({type(error).__name__}). "
            f"Check the name, the connection and the disk space. {_FORMS}"
        ) from None
