"""Says why an endpoint failed and what to do about it, without the key or the URL's credentials."""

import re
from base64 import b64encode
from textwrap import shorten
from urllib.parse import parse_qsl, unquote

import httpx2

from trip_designer.models.base import ContextTooSmallError, ModelUnavailableError, NoToolCallingError
from trip_designer.models.complaints import Complaint

# Providers echo a key whole, or with its middle starred out.
_KEY_LIKE = re.compile(r"\b(?:sk-|AIza|gsk_)[\w*.-]+|[\w-]*\*{3,}[\w-]*|(?<=Bearer )\S+|(?<=://)[^/\s]+(?=@)")
_DETAIL_LENGTH = 300


class Failures:
    def __init__(self, model: str, address: httpx2.URL, key: str, timeout: float) -> None:
        self._model = model
        self._timeout = timeout
        self._has_key = bool(key)
        self._subject = f"The model endpoint at {address.netloc.decode()}"
        login = address.userinfo.decode()
        in_query = [value for name, value in parse_qsl(address.query.decode()) if name != "api-version"]
        secrets = {key, login, b64encode(unquote(login).encode()).decode(), address.password, *in_query}
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)

    def refused(self, complaint: Complaint) -> ModelUnavailableError:
        status, detail = complaint.status, self._detail(complaint.words)
        if status == 401 or (status in (400, 403) and re.search(r"api.?key", detail, re.IGNORECASE)):
            cause = "rejected the API key" if self._has_key else "needs an API key"
            return self._error(f"{cause} (HTTP {status}). Check OPENAI_API_KEY.")
        quoted = f"(HTTP {status}{detail})" if status else f"({detail.removeprefix(': ') or 'it gave no reason'})"
        if complaint.lacks_credit:
            return self._error(f"says that the account's quota or credit is used up {quoted}. Check its billing.")
        if complaint.is_too_long:
            advice = "Send less at a time, or give the model a larger context."
            message = f"{self._subject} has too small a context for this request {quoted}. {advice}"
            return ContextTooSmallError(message, complaint.context_tokens)
        if complaint.lacks_tools:
            advice = "Set TRIP_DESIGNER_TOOL_MODE=json."
            return NoToolCallingError(f"{self._subject} does not take tool calls {quoted}. {advice}")
        if status is None:
            cause, advice = "failed while answering", "Try again."
        elif status == 404:
            cause, advice = f"does not know the model '{self._model}'", "Check TRIP_DESIGNER_MODEL and OPENAI_BASE_URL."
        elif status == 429:
            cause, advice = "is rate limiting requests", "Try again shortly."
        elif status >= 500:
            cause, advice = "had a server error", "Try again shortly."
        else:
            cause, advice = "refused the request", "Check TRIP_DESIGNER_MODEL and the account."
        return self._error(f"{cause} {quoted}. {advice}")

    def unreachable(self, cause: BaseException | None) -> ModelUnavailableError:
        detail = self._detail(str(cause or ""))
        advice = "Is it running? Check OPENAI_BASE_URL, and the proxy if you use one."
        return self._error(f"could not be reached (connection failed{detail}). {advice}")

    def timed_out(self) -> ModelUnavailableError:
        return self._error(
            f"timed out (the limit is {self._timeout:g} s). Retry, or raise TRIP_DESIGNER_MODEL_TIMEOUT."
        )

    def cut_off(self) -> ModelUnavailableError:
        return self._error("stopped halfway: its answer was cut off. Try again.")

    def unreadable(self) -> ModelUnavailableError:
        return self._error("did not answer in OpenAI's chat format. Check OPENAI_BASE_URL; most end in /v1.")

    def _error(self, what_happened: str) -> ModelUnavailableError:
        return ModelUnavailableError(f"{self._subject} {what_happened}")

    def _detail(self, text: str) -> str:
        """The provider's own words, ready to follow a clause."""
        for secret in self._secrets:
            # A placeholder key such as "x" is hidden only as a word of its own.
            pattern = re.escape(secret) if len(secret) >= 8 else rf"(?<!\w){re.escape(secret)}(?!\w)"
            text = re.sub(pattern, "[hidden]", text)
        text = shorten(text, _DETAIL_LENGTH, placeholder="…", break_on_hyphens=False)
        return text and ": " + _KEY_LIKE.sub("[hidden]", text).rstrip(".")
