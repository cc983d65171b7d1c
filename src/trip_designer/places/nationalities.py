"""Which country a passport is from."""

import re
from functools import cache

from trip_designer.places.countries import Country, countries
from trip_designer.places.gazetteer import well_known
from trip_designer.text import fold

_ENDINGS = ("n", "an", "ian", "i", "ese")
_IRREGULAR = """
    afghan AF, american US, argentine AR, azeri AZ, bahamian BS, barbadian BB, basotho LS, belgian BE, bosnian BA,
    british GB, burkinabe BF, burmese MM, congolese CD, cypriot CY, czech CZ, danish DK, dominican DO, dutch NL,
    emirati AE, english GB, filipino PH, finnish FI, french FR, german DE, ghanaian GH, greek GR, honduran HN,
    icelandic IS, irish IE, ivorian CI, kazakh KZ, kiwi NZ, korean KR, kosovar XK, kyrgyz KG, lao LA, laotian LA,
    lebanese LB, luxembourgish LU, macedonian MK, malagasy MG, maldivian MV, monegasque MC, montenegrin ME,
    motswana BW, mozambican MZ, new zealander NZ, nigerian NG, nigerien NE, norwegian NO, panamanian PA, peruvian PE,
    philippine PH, polish PL, portuguese PT, salvadoran SV, saudi SA, scottish GB, seychellois SC, mauritian MU,
    slovak SK, slovene SI, spanish ES, swazi SZ, swedish SE, swiss CH, tajik TJ, thai TH, togolese TG, trinidadian TT,
    turkish TR, turkmen TM, uk GB, usa US, uzbek UZ, welsh GB
"""


def country_of_passport(text: str) -> Country | None:
    """By the country's name, its adjective or its code: `Ireland`, `an Irish passport`, `IE`."""
    words = re.sub(r"^(?:an?|the) | (?:passports?|citizens?|nationals?)$", "", fold(text.replace(".", "")))
    if country := countries().get(words.upper()) or countries().get(_adjectives().get(words, "")):
        return country
    place = well_known(words)
    return countries().get(place.country_code) if place and place.kind == "country" else None


@cache
def _adjectives() -> dict[str, str]:
    """Most are the country's name, perhaps less its last letter, with an ending: Brazil-ian, Chin-ese."""
    names = {fold(country.name): code for code, country in countries().items()}
    regular = {name[:cut] + end: code for cut in (-1, None) for name, code in names.items() for end in _ENDINGS}
    irregular = dict(entry.strip().rsplit(" ", 1) for entry in _IRREGULAR.split(","))
    return regular | irregular | names
