"""Configuration, from the environment or `.env`."""

import os
import re
from collections.abc import Mapping
from datetime import date
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from trip_designer.decoding import decoded
from trip_designer.errors import UserError
from trip_designer.validation import cause_of

_PREFIX = "TRIP_DESIGNER_"
_FIRST_NAME = re.compile(r"(?i)(?!\s*(?:[#;]|//|rem\s))[^=#]*?\b([a-z]+_\w+)")
"""On a line of `.env` that is no comment."""
_QUOTES = "\"'“”‘’"


def _web_address(url: str) -> str:
    if not re.match(r"https?://[^\s/]\S*$", url, re.IGNORECASE):
        raise ValueError("it must be a whole address that starts with http:// or https://")
    try:
        _ = urlsplit(url).port
    except ValueError:
        raise ValueError("its host or port cannot be read") from None
    return url


def _expanded(folder: Path) -> Path:
    """`~` and `$HOME`, which no shell has expanded in a `.env`."""
    try:
        os.fsencode(folder)
    except UnicodeEncodeError:
        raise ValueError("this locale cannot spell the folder's name; set LANG=C.UTF-8") from None
    return Path(os.path.expanduser(os.path.expandvars(folder)))  # noqa: PTH111 (Path's own raises for `~nobody`)


def _iso_date(value: object) -> object:
    try:
        return date.fromisoformat(value) if isinstance(value, str) else value
    except ValueError:
        raise ValueError("it must be a date written like 2027-01-31") from None


def _lower_case(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


def _model_name(name: str) -> str:
    """Our own two names may be in any case. A file's name and an endpoint's names are exact."""
    return re.sub(r"(?i)^(builtin$|local$|local:)", lambda own: own[0].lower(), name)


Url = Annotated[str, AfterValidator(_web_address)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, extra="ignore", validate_by_name=True)

    home: Annotated[Path, AfterValidator(_expanded)] = Field(default_factory=lambda: user_data_path("trip-designer"))
    database_url: SecretStr | None = None
    today: Annotated[date | None, BeforeValidator(_iso_date)] = None

    model: Annotated[str, AfterValidator(_model_name)] | None = None
    tool_mode: Annotated[Literal["native", "json"], BeforeValidator(_lower_case)] = "native"
    model_timeout: float = Field(120, gt=0, allow_inf_nan=False)
    context_tokens: int | None = Field(None, ge=1024, le=10**7)
    openai_base_url: Url | None = Field(None, validation_alias="OPENAI_BASE_URL")
    openai_api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")

    live_sources: bool = True
    contact: str = "no contact configured"
    wikivoyage_url: Url = "https://en.wikivoyage.org/w/api.php"
    wikidata_url: Url = "https://www.wikidata.org/w/api.php"
    govuk_url: Url = "https://www.gov.uk"
    weather_url: Url = "https://api.open-meteo.com"
    geocoder_url: Url = "https://photon.komoot.io"
    osrm_url: Url | None = None
    tiles_url: str = "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
    encoder: str = "Xenova/all-MiniLM-L6-v2"
    reader_encoder: str = "intfloat/e5-small-v2"

    warm_up: bool = True
    require_login: bool = False
    turns_per_minute: int = Field(60, ge=1, le=10**9)


_VARIABLES = {
    field: str(info.validation_alias or _PREFIX + field).upper() for field, info in Settings.model_fields.items()
}


def load_settings() -> Settings:
    """The environment wins over `.env`. A fault names its setting and never the value, which may be a secret."""
    given = _tidied(_read_env_file(Path(".env"))) | _tidied(dict(os.environ))
    values: dict[str, Any] = {field: given[name] for field, name in _VARIABLES.items() if name in given}
    try:
        return Settings(**values)
    except ValidationError as error:
        faults = [f"{_VARIABLES[str(fault['loc'][0]).lower()]}: {_explained(fault)}." for fault in error.errors()]
        raise _invalid(" ".join(faults)) from None


def _explained(fault: Mapping[str, Any]) -> str:
    return "it must be on or off" if fault["type"] == "bool_parsing" else cause_of(fault)


def _tidied(variables: dict[str, str]) -> dict[str, str]:
    """Docker's `--env-file` and Windows' `set` keep quotes and spaces, and word processors curl them."""
    bare = {name.upper(): re.sub(f"^[{_QUOTES}](.*)[{_QUOTES}]$", r"\1", v.strip()) for name, v in variables.items()}
    return {name: value.strip() for name, value in bare.items() if value.strip()}


def _read_env_file(path: Path) -> dict[str, str]:
    """The library passes over a line that it cannot read. If that line is one of ours, the command stops."""
    if not path.exists() or path.is_dir():  # A virtual environment is often called .env.
        return {}
    try:
        text = decoded(path.read_bytes())
    except OSError as error:
        raise _invalid(f"{path} cannot be read: {error.strerror}.") from None
    values = {name.upper(): value for name, value in dotenv_values(stream=StringIO(text)).items() if value is not None}
    for number, line in enumerate(text.split("\n"), 1):
        if (named := _FIRST_NAME.match(line)) and (fault := _fault_of(named[1].upper(), values)):
            raise _invalid(f"{path}, line {number}: {fault}.")
    return values


def _fault_of(name: str, values: dict[str, str]) -> str | None:
    if name not in _VARIABLES.values():
        meant = get_close_matches(name, _VARIABLES.values(), n=1, cutoff=0.92)
        return f"there is no setting {name}; the nearest is {meant[0]}" if meant else None
    if name not in values:
        return f"write {name}=value on a line of its own, and close any quotes up to here"
    if re.search(r"[\x00-\x1f]", values[name].strip(" \t")):
        return f"{name} holds a line break or an escape such as \\t. Close its quotes, or write a path without them"
    return None


def _invalid(message: str) -> UserError:
    return UserError("invalid_settings", message)
