"""Words that mean the same in any sheet."""

PLACE_HEADERS = ("place", "finish", "finishing place", "finish position", "position", "rank", "pos")
DATE_HEADERS = ("date", "game date", "date played", "played on", "day", "when", "datum", "fecha")
BLANK = ("", "-", "–", "—", "n/a")
YES = {"yes", "y", "true", "1", "x", "✓", "✔", "✅"}
NO = {"no", "n", "false", "0", "❌"}

NAME_HEADERS = (
    "player",
    "name",
    "player name",
    "full name",
    "players",
    "names",
    "nickname",
    "player nickname",
    "nick",
    "screen name",
    "display name",
    "username",
    "user",
    "member",
    "entrant",
    "participant",
    "attendee",
    "your name",
    "entrants",
    "participants",
    "attendees",
    "members",
    "who",
    "spieler",
    "joueur",
    "jugador",
    "nom",
    "nombre",
    "naam",
)
