"""Keeping the season pot in step with a night that feeds it, or with the final that pays it."""

from bot.league.store import league, pot
from bot.refusal import Refusal
from bot.store import outbox
from bot.store.files import Db
from bot.tournament.rules import books
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Night
from bot.tournament.rules.tournament import Tournament
from bot.tournament.store import accounts, nights
from bot.tournament.store.pot import final_of, follow_season, forget_ending, season_fed


async def hold_or_release(db: Db, action: Action, before: Tournament) -> None:
    """Take the night's part of the pot, or give it back. Refuse more than there is."""
    night, t = action.night, action.tournament
    cents, had = books.from_pot(t), books.from_pot(before)
    if t.final:
        season = t.final.season
        revived = before.status == "cancelled" and t.status != "cancelled"
        if revived and (other := await final_of(db, season)):
            raise Refusal(
                f"That would reopen {t.rules.name}, but the pot has gone to {other.name}."
            )
    elif cents != had:
        season = await _season_drawn_on(db, night)
    else:
        return
    if cents > had and not _takes_the_rest(t):
        there = (await pot.of_season(db, season)).free + (0 if _takes_the_rest(before) else had)
        if cents > there:
            has = (
                f"The season pot has {night.money(max(there, 0))} for {t.rules.name}, "
                f"not {night.money(cents)}."
            )
            if not t.final and any(s.id == season and s.dues for s in await league.seasons(db)):
                raise Refusal(
                    f"{has} Dues count once a player's first night ends, unless you charge sooner.",
                    "/league dues charge: Al, Bea",
                )
            raise Refusal(has)
    if t.live if t.final else cents:
        fixed = not _takes_the_rest(t)
        await pot.hold(db, night.id, season, cents, final=bool(t.final), started=fixed)
    else:
        await pot.release(db, night.id)
    if not t.final:
        action.of_the_pot = await _follow_with_final(db, action, season)


def _takes_the_rest(t: Tournament) -> bool:
    """Say whether the night's pool still follows the pot."""
    return t.final is not None and t.status == "signup" and not t.rules.from_pot


async def _season_drawn_on(db: Db, night: Night) -> int:
    if season := await pot.held_from(db, night.id) or await season_fed(db, night.id):
        return season
    if not (seasons := await league.seasons(db)):
        raise Refusal("There is no season, and so no pot.", "/league start name: Spring")
    return seasons[0].id


async def bring_up_to_date(db: Db, restored: Tournament, now: Tournament) -> None:
    """Give a state that Undo or Redo goes to today's terms with the pot, in place of its own.

    They are the season's whenever play starts or a final takes the pot again, and then stay.
    """
    terms = now
    if "signup" in (now.status, restored.status) or (now.final and now.status == "cancelled"):
        terms = restored.model_copy(update={"status": "signup"}, deep=True)
        await follow_season(db, terms)
    restored.pot.season, restored.pot.hold_back = terms.pot.season, terms.pot.hold_back
    if restored.status == "signup":
        restored.pot.waived = terms.pot.waived
    if restored.final and terms.final:
        restored.final.from_pot = terms.final.from_pot


async def tie_to_season(db: Db, night: Night, before: Tournament) -> None:
    """Have a night that starts for a second time end in the season that it now holds back for."""
    t = night.tournament
    if before.status == "signup" and t.status == "running" and t.pot.in_force:
        await forget_ending(db, night.id)


async def tell_of_change(db: Db, action: Action, before: Tournament) -> None:
    """Say what the action does to the pot, and what that means for a final that has opened."""
    t = action.tournament
    fed = _in_the_pot(t) != _in_the_pot(before)
    if not fed and (t.final or (t.status == "finished") == (before.status == "finished")):
        return
    if not (season := await season_fed(db, action.night.id)):
        return
    # A night that holds nothing back may be someone's first, and so bring in their dues.
    if fed or (await final_of(db, season) and (await pot.of_season(db, season)).dues):
        action.of_the_pot = await _follow_with_final(db, action, season)


async def _follow_with_final(db: Db, action: Action, season: int) -> str:
    """Have a final in sign-up follow the pot, and say how that now stands."""
    money = action.night.money
    now, final = await pot.of_season(db, season), await final_of(db, season)
    if final and final.status == "signup" and not now.being_played:
        assert final.tournament
        held = await pot.follow_final(db, season)
        await accounts.refresh(db, final.tournament)
        action.also_sends.append(nights.subject(final.tournament))
        await outbox.queue_panel(db, nights.subject(final.tournament))
        return f"The season pot is now {money(held)}, and {final.name} plays for that."
    lead = "The season pot "
    if final:
        lead = f"The prizes of {final.name} stay as they are, so the season pot "
    if now.balance < 0:
        return f"{lead}is {money(-now.balance)} short."
    if not final:
        return f"{lead}is now {money(now.balance)}."
    return f"{lead}has {money(now.balance)} left over." + " /league pay pays it out." * (
        now.balance > 0
    )


def _in_the_pot(t: Tournament) -> int:
    return books.held_back(t) if t.status == "finished" else 0
