"""Currency codes, signs and names. The codes and the English names are CLDR's, through Babel."""

from functools import cache

from babel.core import get_global
from babel.numbers import get_currency_name, get_currency_symbol

from trip_designer.text import fold

DOLLARS = "USD AUD BBD BMD BND BSD BZD CAD FJD GYD HKD JMD KYD LRD NAD NZD SBD SGD SRD TTD TWD XCD"
RUPEES = "INR LKR MUR NPR PKR SCR"

# Shared by several currencies: the trip's if it is one of them, else the first. A dash means that none is likeliest.
_SHARED = {
    "$|dollar|dollars|buck|bucks": DOLLARS,
    "rs|re|rupee|rupees|rupaye": RUPEES,
    "peso|pesos": "MXN ARS CLP COP CUP DOP PHP UYU",
    "pound|pounds": "GBP EGP FKP GIP LBP SDG SHP SSP SYP",
    "¥": "JPY CNY",
    "fr|franc|francs": "CHF BIF CDF DJF GNF KMF RWF XAF XOF XPF",
    "dh|dhs|dirham|dirhams": "AED MAD",
    "kr|crown|crowns": "- CZK DKK ISK NOK SEK",
    "krona|kronor": "SEK ISK",
    "krone|kroner": "- DKK NOK",
    "r|rand": "ZAR",
    "quid|sterling|pound sterling|pounds sterling": "GBP",
    "us$|u$s|us dollar|us dollars": "USD",
    "au$": "AUD",
    "c$": "CAD",
    "s$|sg$": "SGD",
    "rmb|renminbi|yuan|元": "CNY",
    "円": "JPY",
    "won": "KRW",
    "฿": "THB",
    "₺|tl|lira|liras": "TRY",
    "₽|ruble|rubles|rouble|roubles": "RUB",
    "₴": "UAH",
    "₸": "KZT",
    "₵|gh₵": "GHS",
    "₾|lari": "GEL",
    "₮": "MNT",
    "₼": "AZN",
    "₭": "LAK",
    "₡": "CRC",
    "֏": "AMD",
    "e£": "EGP",
    "₦": "NGN",
    "৳": "BDT",
    "zł": "PLN",
    "kč": "CZK",
    "ft": "HUF",
    "rp": "IDR",
    "rm": "MYR",
    "reais": "BRL",
    "soles|s/": "PEN",
    "n$": "NAD",
    "ksh|kshs": "KES",
    "tsh|tshs": "TZS",
    "lei": "RON",
    "kd": "KWD",
    "bd": "BHD",
    "jd": "JOD",
}
# Codes and names that are also everyday words. Such a code counts in capitals only.
_EVERYDAY_WORDS = frozenset(
    {"all", "amd", "bam", "bob", "cop", "cup", "gel", "mad", "mop", "pen", "rub", "sos", "top", "try"}
    | {"mark", "marks", "real", "gold", "digital", "som", "soms"}
)


def find_currency(text: str, as_typed: str, home: str | None) -> str | None:
    """The ISO code for a tidied sign, code or name."""
    if text in _EVERYDAY_WORDS and text.upper() != home and text.upper() not in as_typed:
        return None
    codes = _codes(text)
    code = home if home in codes else codes[0]
    return None if code == "-" else code


def possible_currency(word: str) -> str | None:
    """One currency that a word as typed could name, even if only the trip can say which: `kr`."""
    if code := find_currency(word.lower(), word, None):
        return code
    shared = [] if word.lower() in _EVERYDAY_WORDS else _codes(word.lower())[1:]
    return min(shared, default=None)


def _codes(text: str) -> list[str]:
    meanings = _meanings()
    return meanings.get(text.replace(".", "").replace(" $", "$")) or meanings.get(_unaccented(text), ["-"])


def _unaccented(text: str) -> str:
    return fold(text) if text.replace(" ", "").isalpha() else text


@cache
def _meanings() -> dict[str, list[str]]:
    histories = get_global("territory_currencies").values()
    # A currency replaced lately is still on receipts.
    codes = sorted(
        {code for history in histories for code, _, end, tender in history if tender and (not end or end[0] >= 2025)}
    )
    names: dict[str, set[str]] = {}
    singulars = {fold(get_currency_name(code, 1, "en")).split()[-1] for code in codes} - _EVERYDAY_WORDS
    for code in codes:
        for name in (fold(get_currency_name(code, count, "en")) for count in (1, 2)):
            for words in (name, name.split()[-1]):
                names.setdefault(words, set()).add(code)
        names.setdefault(get_currency_symbol(code, "en").lower(), set()).add(code)
    # CLDR has "denari" and "leva" where travellers say "denars" and "levs".
    names = {f"{name}s": found for name, found in names.items() if name in singulars} | names
    meanings = {name: [*found] if len(found) == 1 else ["-", *found] for name, found in names.items()}
    meanings |= {code.lower(): [code] for code in codes}
    return meanings | {word: shared.split() for words, shared in _SHARED.items() for word in words.split("|")}
