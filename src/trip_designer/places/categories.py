"""The kinds of place, and a guess at one from a place's own words."""

import re

from trip_designer.text import fold

# Where a name holds words of two kinds, the earlier wins: a Palace Museum is a museum, a National Park is nature.
_WORDS = {
    "gallery": "gallery|galleries|galerie|galleria|galeria|pinacoteca|kunsthalle|art cent(?:re|er)",
    "museum": r"\w*museum|musee|museo|museu|musei|muzeum|planetarium|science cent(?:re|er)|exhibition",
    "wildlife": "zoo|zoological|aquarium|oceanarium|oceanario|safari|wildlife|aviary|bird(?: park|watching)"
    "|(?:whale|dolphin) watching|(?:butterfly|monkey|elephant|deer) (?:park|farm|forest|sanctuary)|tiger reserve",
    "entertainment": "theat(?:re|er)|teatro|opera|cinema|concert|stadium|arena|(?:theme|amusement|water) park|festival"
    "|casino|circus|cabaret|disneyland|philharmonic|orchestra|football|matsuri|bowling|comedy"
    "|soccer|baseball|boxing|karaoke",
    "market": r"market|bazaa?r|souk|souq|mercado|mercato|marche|\w*markt",
    "wellness": "spa|onsen|hot spring|hammam|sauna|massage|yoga|thermal bath|bathhouse",
    "adventure": r"trek\w*|hik(?:e|ing)|trail|rafting|kayak\w*|canoe\w*|diving|dive|scuba|snorkel\w*|surf(?:ing)?"
    r"|ski(?:ing)?|climbing|paraglid\w*|zip ?lin\w*|bungy|bungee|skydiv\w*|cycling|biking|sailing|boating|horse riding",
    "viewpoint": "view ?point|lookout|overlook|observation (?:deck|tower)|miradouro|mirador|(?:sunset|sunrise) point",
    "religious": r"temple|church|cathedral|mosque|shrine|basilica|chapel|abbey|monastery|convent|synagogue|pagoda|stupa"
    r"|mandir|masjid|dargah|gurdwara|wat|pura|duomo|\w*kirche|\w*kerk|iglesia|igreja|chiesa|eglise|catedral|mosteiro"
    "|cathedrale|ji(?= |$)|dera|jinja|jingu|taisha",
    "garden": r"garden|botanic\w*|arboretum|jardin|jardim|giardino|bagh",
    "beach": "beach|beaches|plage|playa|praia|spiaggia|pantai|chowpatty",
    "historic": r"castle|palace|fort|fortress|citadel|ruin|archaeological|tomb|mausoleum|acropolis|chateau|palazzo"
    "|palais|palacio|castelo|castello|castillo|schloss|mahal|wada|city wall|cemetery|catacomb|amphitheat(?:re|er)"
    "|mansion|manor|battlefield",
    "nature": "national park|nature|waterfall|falls|lake|mountain|mount|volcano|forest|gorge|canyon|valley|cave|glacier"
    "|lagoon|plateau|island|cliff|dam|reserve|peak|geyser|wetland",
    "park": r"\w*park|parc|parque|parco|promenade",
    "nightlife": "night ?club|bar|pub|nightlife|jazz|brewery",
    "shopping": "mall|shopping|department store|boutique|outlet",
    "neighbourhood": "neighbou?rhood|quarter|district|old town|old city|village|chinatown|barrio|bairro|medina|street",
    "landmark": "tower|bridge|monument|statue|square|plaza|piazza|praca|gate|gateway|arch|fountain|memorial|lighthouse"
    "|hall|building|library|skyscraper|parliament|observatory|torre|cenotaph|obelisk",
    "restaurant": "restaurant|cafe|bistro|trattoria|pizzeria|brasserie|diner|bakery",
    "hotel": "hotel|hostel|guest ?house|ryokan",
}
_PATTERNS = {category: re.compile(rf"\b(?:{words})s?\b") for category, words in _WORDS.items()}
_OPENING_CHARACTERS = 160

CATEGORIES = (*_WORDS, "area", "other")


def guess_category(name: str, description: str = "") -> str:
    """The kind that the name gives away, else the first that the description's opening mentions, else `other`."""
    # A capital in mid-sentence starts another place's name: a bell "in the Peace Park" is no park.
    name, opening = fold(name), fold(re.sub(r"(?<=\w )[A-Z]\w+", "", description[:_OPENING_CHARACTERS]))
    if named := next((category for category, pattern in _PATTERNS.items() if pattern.search(name)), None):
        return named
    mentions = {
        category: found.start() for category, pattern in _PATTERNS.items() if (found := pattern.search(opening))
    }
    return min(mentions, key=mentions.__getitem__, default="other")
