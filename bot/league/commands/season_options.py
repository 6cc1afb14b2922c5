"""The settings that /league start and /league edit share."""

from bot.league.commands import suggestions
from bot.league.rules.season import Target
from bot.options import Option

SEASON_OPTIONS = [
    Option("points", str, "A system, a list by place, or a formula", False, suggestions.points),
    Option("best_of", int, "Count only each player's best so many nights; 0 for all", False),
    Option("knockout_points", str, "Points for each knockout", False),
    Option("attendance_points", str, "Points for playing", False),
    Option("hold_back", str, "For the pot: $2 of each buy-in, 10% of each pool, or off", False),
    Option("dues", str, "What each player owes the pot for the season; 0 for none", False),
    Option("min_nights", int, "Nights that a player needs for the final; 0 for any", False),
    Option("target", Target, "Who is worth extra points to bust each night", False),
    Option("target_points", str, "Points for busting the target", False),
]
