"""Money beside a name in a sheet's cell."""

from bot.parsing.numbers import CURRENCY, DIGITS, NO_BREAK

_WHOLE = rf"(?<![0-9])(?<![0-9][.,'’{NO_BREAK}]){DIGITS}"
MONEY = rf"[-−+]?(?:{CURRENCY} ?{DIGITS}k?|{_WHOLE}k? ?(?:{CURRENCY}|euros?|dollars?)(?!\w))"
EDGES = " \t\n,;|:-–—•"
