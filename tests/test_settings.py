from datetime import date
from pathlib import Path

import pytest

from trip_designer.errors import UserError
from trip_designer.settings import Settings, load_settings

CLEAN = """TRIP_DESIGNER_TOOL_MODE=json
# Our café's key
OPENAI_API_KEY=sk-Secret
TRIP_DESIGNER_MODEL=builtin
TRIP_DESIGNER_TODAY=2027-01-08
TRIP_DESIGNER_REQUIRE_LOGIN=on
"""


def loaded(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings()


def each_setting(template):
    lines = [line.split("=") for line in CLEAN.splitlines() if "=" in line]
    return "\n".join(template.format(name=name, lower=name.lower(), value=value) for name, value in lines)


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("json", "JSON").replace("builtin", "Builtin").replace("=on", "=True"),
        "set -a\nOPENAI_API_BASE=x\n;TRIP_DESIGNER_MODEL=old\n" + CLEAN,
        "KEY=Secret\n" + CLEAN.replace("sk-Secret", "sk-${KEY}"),
        each_setting("export {name}={value}"),
        each_setting('{name}="{value}"'),
        each_setting("{name}='{value}' # why"),
        each_setting("{name}=“{value}”"),
        each_setting("\t{lower} = {value}\u00a0 \n"),
    ],
)
def test_an_env_file_means_the_same_however_it_was_saved(content):
    settings = loaded(content)
    assert (settings.tool_mode, settings.model, settings.today) == ("json", "builtin", date(2027, 1, 8))
    assert settings.openai_api_key.get_secret_value() == "sk-Secret"
    assert settings.require_login


@pytest.mark.parametrize("word", ["off", "OFF", "false", "No", "0", '"off"', "off\r"])
def test_a_switch_is_off_in_any_usual_word(monkeypatch, word):
    monkeypatch.setenv("TRIP_DESIGNER_LIVE_SOURCES", word)
    assert not load_settings().live_sources
    monkeypatch.delenv("TRIP_DESIGNER_LIVE_SOURCES")
    assert not loaded(f"TRIP_DESIGNER_LIVE_SOURCES={word}").live_sources


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n\nOPENAI_API_KEY: sk-Secret", "line 3: write OPENAI_API_KEY=value"),
        ("set OPENAI_API_KEY=sk-Secret", "write OPENAI_API_KEY=value"),
        ("$env:OPENAI_API_KEY='sk-Secret'", "write OPENAI_API_KEY=value"),
        ('OPENAI_API_KEY="sk-Secret', "close any quotes"),
        ('OTHER="open\nOPENAI_API_KEY=sk-Secret\nMORE=x"', "close any quotes"),
        ("TRIP_DESIGNER_REQUIRE_LOGON=on", "the nearest is TRIP_DESIGNER_REQUIRE_LOGIN"),
        ('TRIP_DESIGNER_HOME="C:\\Secret\\trips"', "an escape"),
        ("TRIP_DESIGNER_REQUIRE_LOGIN=Secret", "TRIP_DESIGNER_REQUIRE_LOGIN: it must be on or off"),
        ("TRIP_DESIGNER_TODAY=01/02/2027", "TRIP_DESIGNER_TODAY: it must be a date"),
        ("OPENAI_BASE_URL=Secret:11434", "OPENAI_BASE_URL: it must be a whole address"),
        ("OPENAI_BASE_URL=http://localhost:Secret", "OPENAI_BASE_URL: its host or port"),
    ],
)
def test_a_line_that_cannot_be_read_is_named_and_its_value_is_not(content, cause):
    with pytest.raises(UserError) as refusal:
        loaded(content)
    assert cause in refusal.value.message
    assert "Secret" not in refusal.value.message


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", ' "sk-other" ')
    monkeypatch.setenv("TRIP_DESIGNER_MODEL", "")
    settings = loaded(CLEAN)
    assert (settings.openai_api_key.get_secret_value(), settings.model) == ("sk-other", "builtin")


def test_a_home_may_start_with_a_tilde(monkeypatch):
    monkeypatch.delenv("TRIP_DESIGNER_HOME")
    assert loaded("TRIP_DESIGNER_HOME=~/trips").home == Path.home() / "trips"


def test_a_virtual_environment_called_env_is_left_alone():
    Path(".env").mkdir()
    assert load_settings().model is None


def test_the_example_file_shows_every_setting_with_a_value_that_works():
    example = (Path(__file__).parents[1] / ".env.example").read_text()
    switched_on = example.replace("# TRIP_", "TRIP_").replace("# OPENAI_", "OPENAI_")
    assert loaded(switched_on).model_fields_set == set(Settings.model_fields)
