"""Configuration, from the environment or `.env`."""

from datetime import date
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from trip_designer.errors import UserError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TRIP_DESIGNER_", env_file=".env", env_ignore_empty=True, extra="ignore", validate_by_name=True
    )

    home: Path = Field(default_factory=lambda: user_data_path("trip-designer"))
    database_url: SecretStr | None = None
    today: date | None = None

    model: str | None = None
    tool_mode: Literal["native", "json"] = "native"
    model_timeout: float = Field(120, gt=0)
    openai_base_url: str | None = Field(None, validation_alias="OPENAI_BASE_URL")
    openai_api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")

    live_sources: bool = True
    contact: str = "no contact configured"
    wikivoyage_url: str = "https://en.wikivoyage.org/w/api.php"
    wikidata_url: str = "https://www.wikidata.org/w/api.php"
    govuk_url: str = "https://www.gov.uk"
    osrm_url: str | None = None
    tiles_url: str = "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
    encoder: str = "Xenova/all-MiniLM-L6-v2"

    require_login: bool = False
    turns_per_minute: int = Field(60, ge=1)


def load_settings() -> Settings:
    """Names each bad setting, and never its value, which may be a secret."""
    try:
        return Settings()
    except ValidationError as error:
        faults = [f"TRIP_DESIGNER_{str(fault['loc'][0]).upper()}: {fault['msg']}." for fault in error.errors()]
        raise UserError("invalid_settings", " ".join(faults)) from None
