"""A night that may be here already is a choice: skip it, add it, replace that one, or take it."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

from bot.league.rules.season import Adjustment, Game, Season, Settled
from bot.league.rules.twins import adds_figures, adjustment_twins, days_around, night_twins, places
from bot.league.store import adjustments, displaced, league
from bot.parsing.questions import Answers, Question
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.words import count, listed_first

SKIP, ADD, REPLACE, TAKE = "skip", "add", "replace", "take"
_FOR_ALL = {SKIP: "Skip all", ADD: "Add all", REPLACE: "Replace all", TAKE: "Move all here"}
MOST_NAMED = 3


async def settle_nights(
    db: Db, answers: Answers, season: Season, games: Sequence[Game], nameless: Collection[int] = ()
) -> Settled[Game]:
    """Ask what to do with each of these nights that has a twin. `store_nights` then does it."""
    days = await off_loop(lambda: {day for game in games for day in days_around(game.date)})
    stored = await league.games_on(db, days)
    seasons = {each.id: each.name for each in await league.seasons(db)}

    def settle() -> Settled[Game]:
        settled, fuller = Settled[Game](), []
        twins = night_twins(games, stored, season.id, nameless)
        for game, twin in zip(games, twins, strict=True):
            if not twin:
                settled.added.append(game)
                continue
            question = _question(game, twin, season, seasons, nameless)
            choice = answers.ask(question)
            if choice in (ADD, REPLACE):
                settled.added.append(game)
            if choice == REPLACE:
                settled.replaced.append(twin)
            elif choice == TAKE:
                settled.taken.append(twin)
            elif choice == SKIP:
                settled.skipped.append(game)
                if question.default and adds_figures(game, twin):
                    fuller.append(game)
        for what, nights in (
            ("Skipped, as here already", settled.skipped),
            ("Skipped with other amounts or knockouts than are here", fuller),
            ("Replaces", settled.replaced),
            ("Moved here, with the results that I have", settled.taken),
        ):
            if nights:
                labels = [night.label for night in nights]
                settled.remarks.append(f"{what}: {listed_first(labels, MOST_NAMED)}.")
        return settled

    return await off_loop(settle)


async def store_nights(db: Db, season: Season, settled: Settled[Game], now: datetime) -> int:
    """Make the change as one batch, which Undo takes back, and return its id."""
    batch = await league.add_import(db, settled.added)
    await displaced.replace_games(db, batch, settled.replaced, now)
    await displaced.move_games(db, batch, settled.taken, season.id)
    return batch


async def settle_adjustments(
    db: Db, answers: Answers, season: Season, made: Sequence[Adjustment], nameless: Collection[int]
) -> Settled[Adjustment]:
    """Ask once about the adjustments that this season has, and once about other seasons'."""
    if not made:
        return Settled()
    own, every = await adjustments.of_season(db, season.id), await adjustments.of_every_season(db)

    def settle() -> Settled[Adjustment]:
        here = {each.id for each in own}
        stored = [*own, *(each for each in every if each.id not in here)]
        pairs = list(zip(made, adjustment_twins(made, stored, nameless), strict=True))
        settled = Settled([each for each, twin in pairs if not twin])
        for where, mine in ((season.name, True), ("another season", False)):
            if not (
                found := [(a, twin) for a, twin in pairs if twin and (twin.id in here) == mine]
            ):
                continue
            some = count(len(found), "adjustment")
            choices = {SKIP: "Skip", ADD: "Add again", **({} if mine else {TAKE: "Move here"})}
            text = f"{some} of these: already in {where}."
            choice = answers.ask(_choice(f"adjusted:{mine}", some, text, choices, skip=mine))
            if choice == ADD:
                settled.added += [each for each, _ in found]
            elif choice == TAKE:
                settled.taken += [twin for _, twin in found]
                settled.remarks.append(f"Moved here from {where}: {some}.")
            elif choice == SKIP:
                settled.remarks.append(f"Skipped, as already in {where}: {some}.")
        return settled

    return await off_loop(settle)


def _question(
    game: Game, twin: Game, season: Season, seasons: Mapping[int, str], nameless: Collection[int]
) -> Question:
    same, own = places(game, nameless) == places(twin, nameless), twin.season == season.id
    where = f"in {seasons[twin.season]}" if twin.season else "here, in no season"
    text = f"{twin.label} is already {where}, with {'the same' if same else 'other'} results."
    if twin.label != game.label:
        text = f"{game.label}: {text}"
    choices = {SKIP: "Skip", ADD: "Add as another game"}
    if not twin.tournament:  # a night that was run here is corrected with /tourney fix
        choices[REPLACE] = "Replace it"
    if not own and not twin.final:  # a final stays with the pot that it paid
        choices[TAKE] = "Move it here"
    skip = same and own and game.date == twin.date
    return _choice(f"twin:{twin.id}:{game.date}", game.label, text, choices, skip=skip)


def _choice(key: str, topic: str, text: str, choices: Mapping[str, str], *, skip: bool) -> Question:
    for_all = {_FOR_ALL[value]: value for value in choices}
    return Question(key, topic, text, choices, SKIP if skip else None, for_all)
