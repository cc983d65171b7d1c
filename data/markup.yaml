# What editors and apps add to a line of a plan, and the plain text that says the same. Model-written.
# Each rule is a regular expression and its replacement. They apply to every line, in this order.

# Org mode
- ['(?i)^#\+title:', '#']
- ['^#\+\w+:.*|^\s*:(?:PROPERTIES|LOGBOOK|END):$', '']
- ['^(\s*):(\w+): ', '\1\2: ']
- ['^(\*+) (?:TODO|DONE|NEXT) ', '\1 ']
- ['^\*{3,} (?!.*\*)', '    * ']
- ['^\*\* (?!.*\*)', '  * ']
# To-do lists' priorities and tags, Trello's cards and Slack's pictures
- ['^(?:x |\([A-Z]\) )(?=\d)|(?: [+@#][a-z][\w/-]+){0,5} [+#][a-z][\w/-]+(?: @[a-z]+)*$', '']
- ['^(\s*)(?:Card|List): ', '\1']
- ['(?<!\w):[a-z][a-z_-]+:(?!\w)', '']
# HTML in Markdown, its definition lists, and YAML's quotes
- ['<!--.{0,500}?-->|</?(?:aside|details|summary|b|u|mark|span|div)\b[^<>]*>', '']
- ['^: ', '    ']
- ['^(\W*\w+: )(["''])(.*)\2$', '\1\3']
# Trees and boxes
- ['^[│| ]+[├└]─+ (?=\w)', '    - ']
- ['^[├└]─+ (?=\w)', '- ']
- ['[│┃║]', '|']
- ['[\u2500-\u257f]', '-']
# What parts a line's fields
- [' ?(?:\.{4,}|\.{3}(?= ?\d)|…{2,}|(?: \.){3,}|_{4,}(?=.*\w)) ?', ' – ']
- ['(?<=\w) ?(?:※|>>|=>|//|::) ?(?=\w)', ' – ']
- ['(?<=\w);(?=\w)', ' | ']
- ['(?i)^(\W*(?:morning|afternoon|evening|breakfast|lunch|dinner)) {2,}(?=[^\W\d])', '\1: ']
- ['^(\W*)Time: (\d.{0,20}?)\W+(?:Place|What|Activity|Event|Where): ', '\1\2 ']
- ['^【(.+?)】 ?(?=.)', '\1: ']
# A time zone after a time. Each time is taken as local.
- ['(?:(?<=\d\d)|(?<=[AaPp][Mm])) \(?(?:[ECMP][SD]T|[EP]T(?! ?\w)|BST|CES?T|JST|AE[SD]T|GMT)\b\)?', '']
# Letters and pictures that stand for words
- ['(?i)^(\W*)b: ', '\1Breakfast: ']
- ['(?i)^(\W*)l: ', '\1Lunch: ']
- ['(?i)^(\W*)d: ', '\1Dinner: ']
- ['^(\W{0,6})[❌🚫✖✗]\ufe0f? *(.+)', '\1~~\2~~']
- ['^\W{0,6}[❓❔].*[^?]$', '\g<0>?']
- ['^(\s*(?:[-*•>] +)?)([💡⚠❗ℹ]\ufe0f?) *(?!\W*(?i:tip|note))', '\1\2 Tip: ']
- ['^(\s*(?:[-*•] +)?)([🏨🛏]\ufe0f?) *(?!.*(?i:check|stay|hotel:))', '\1\2 Stay: ']
