"""Keeping the season pot in step with a night that feeds it, or with the final that pays it."""

from bot.league.store import pot
from bot.refusal import Refusal
from bot.store import outbox
from bot.store.files import Db
from bot.tournament.rules import books
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Night
from bot.tournament.rules.tournament import Tournament
from bot.tournament.store import accounts, nights
from bot.tournament.store.pot import final_of, follow_season, forget_ending, hold_all, season_fed


async def hold_or_release(db: Db, night: Night, before: Tournament) -> None:
    """Have a final hold the pot for just as long as it is live."""
    t = night.tournament
    if not t.final:
        return
    revived = before.status == "cancelled" and t.status != "cancelled"
    if revived and (other := await final_of(db, t.final.season)):
        raise Refusal(f"That would reopen {t.rules.name}, but the pot has gone to {other.name}.")
    if t.live:
        started = t.status == "running"
        await pot.hold(db, night.id, t.final.season, t.final.from_pot, final=True, started=started)
    else:
        await pot.release(db, night.id)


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
    night, money = action.night, action.night.money
    if _in_the_pot(night.tournament) == _in_the_pot(before):
        return
    if not (season := await season_fed(db, night.id)):
        return
    now, final = await pot.of_season(db, season), await final_of(db, season)
    if not final:
        line = f"The season pot is now {money(now.balance)}."
    elif final.status == "signup":
        assert final.tournament
        held = await hold_all(db, final.tournament, season)
        line = f"The season pot is now {money(held)}, and {final.name} plays for that."
        await accounts.refresh(db, final.tournament)
        action.also_sends.append(nights.subject(final.tournament))
        await outbox.queue_panel(db, nights.subject(final.tournament))
    else:
        line = f"The prizes of {final.name} stay as they are, so the season pot "
        if now.balance < 0:
            line += f"is {money(-now.balance)} short."
        else:
            line += f"has {money(now.balance)} left over."
    action.of_the_pot = line


def _in_the_pot(t: Tournament) -> int:
    return books.held_back(t) if t.status == "finished" else 0
