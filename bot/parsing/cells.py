"""Words that mean the same in any sheet."""

PLACE_HEADERS = ("place", "finish", "finishing place", "finish position", "position", "rank", "pos")
BLANK = ("", "-", "–", "—", "n/a")
YES = {"yes", "y", "true", "1", "x", "✓", "✔", "✅"}
NO = {"no", "n", "false", "0", "❌"}

NAMES_FURTHER_DOWN = {"who", "user", "member", "nom"}  # headers only at the top
ALSO_NAMES = {"nick"}  # headers that are more often a person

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
