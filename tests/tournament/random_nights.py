"""Random things that a host might do, and what must hold whatever they do."""

from functools import partial

from bot.league.rules.pot import HoldBack
from bot.ledger.rules.book import BOX, Book
from bot.players.rules.house import House
from bot.players.rules.names import Player
from bot.refusal import Refusal
from bot.tournament.rules import (
    books,
    busts,
    corrections,
    deals,
    entries,
    purchases,
    stages,
    tables,
)
from bot.tournament.rules.accounts import accounts_of
from bot.tournament.rules.pot_terms import Final, PotTerms, Stacks
from tourney_math.deals import split_prizes
from tourney_math.settling import settle_up


def random_rules(rng):
    per_stack = rng.choice(["entry", "rebuy", "first"])
    return {
        "name": "Friday",
        "seats": rng.choice([0, *range(3, 11)]),
        "buy_in": rng.choice([0, 2000, 4000, 1033]),
        "fee": rng.choice([0, 500]),
        "bounty": rng.choice([0, 333, 333]),
        "rebuy": rng.choice([None, 0, 2000]),
        "addon": rng.choice([None, 1050]),
        "rebuy_bounty": per_stack == "rebuy",
        "one_bounty": per_stack == "first",
        "optional_bounty": rng.random() < 0.5,
        "jackpot": rng.choice([0, 125]),
        "added": rng.choice([0, 0, 5050]),
        "reentry": rng.random() < 0.4,
        "round_to": rng.choice([None, 500, 2000, 100_000]),
        "min_cash": rng.choice([None, None, 2500]),
        "percentages": rng.choice(
            [None, None, [45, 25, 15, 10, 5], {0: [60, 40], 9: [50, 30, 20]}]
        ),
        "mover": rng.choice(["big-blind", "last-seat", "random"]),
        "breaks": rng.choice(["auto", "auto", "ask"]),
    }


def table_edit(rng):
    dealer = rng.choice(["none", "first", "last"])
    return partial(
        tables.edit,
        table=rng.randint(1, 4),
        seats=rng.randint(2, 10),
        dealer=dealer,
        disabled=rng.random() < 0.2,
    )


def random_rule(rng):
    """It chooses when it is run, from the state that it finds."""

    def rule(action):
        t, names = action.tournament, action.night.names()
        if not t.entries:  # Undo has gone all the way back
            raise Refusal("Nobody is entered.")
        left = [names[entry.player] for entry in t.left]
        someone, anyone = rng.choice(left), partial(rng.choice, [names[p] for p in t.entries])
        fix = partial(corrections.fix, action, anyone())
        hand = rng.sample(left, min(len(left), rng.randint(2, 3)))
        some = rng.sample(list(t.entries), rng.randint(1, len(t.entries)))
        newcomer = Player(1, "Dana")  # the one other player that a store is sure to have
        place = rng.choice([None, 1, len(t.entries)])
        [chosen] = rng.choices(
            *zip(
                (
                    lambda: busts.bust(
                        action, [someone], [anyone() for _ in range(rng.randint(0, 2))]
                    ),
                    30,
                ),
                (lambda: busts.bust(action, hand, tied=rng.random() < 0.5), 6),
                (lambda: _answer(action, rng), 15),
                (lambda: purchases.rebuy(action, [(anyone(), None)], [someone]), 5),
                (lambda: purchases.addon(action, [(name, None) for name in hand]), 2),
                (lambda: purchases.reenter(action, anyone()), 4),
                (lambda: purchases.choose_bounty(action, some, rng.random() < 0.8), 5),
                (lambda: entries.remove(action, anyone()), 2),
                (
                    lambda: tables.move(
                        action, someone, rng.randint(1, 4), rng.choice([None, 2, 3])
                    ),
                    3,
                ),
                (lambda: tables.balance(action), 2),
                (
                    lambda: tables.break_table(
                        action, mode=rng.choice(["closing-only", "reseat-all"])
                    ),
                    3,
                ),
                (lambda: tables.redraw(action), 1),
                (lambda: table_edit(rng)(action), 2),
                (lambda: stages.close(action), 1),
                (lambda: stages.edit(action, dict([rng.choice([*random_rules(rng).items()])])), 3),
                (lambda: fix(corrections.Fix(instead=anyone())), 3),
                (lambda: fix(corrections.Fix(back_in=True)), 2),
                (lambda: fix(corrections.Fix(by=anyone())), 2),
                (
                    lambda: fix(
                        corrections.Fix(rebuys=rng.randint(0, 2), reentries=rng.randint(0, 1))
                    ),
                    2,
                ),
                (
                    lambda: fix(
                        corrections.Fix(
                            place=rng.randint(1, len(t.entries)), tied=rng.random() < 0.3
                        )
                    ),
                    5,
                ),
                (lambda: _deal(action, rng), 8 if len(left) < 6 else 0),
                (lambda: corrections.fix(action, newcomer, corrections.Fix(place=place)), 2),
                (lambda: deals.finish_by_chips(action), 10 if t.dealt else 0),
                strict=True,
            )
        )
        chosen()

    return rule


def _answer(action, rng):
    action.require_stage("running")
    room = action.tournament.room()
    player = rng.choice(sorted(action.tournament.tables_by_player))
    for entry in action.tournament.left:
        if entry.choosing and rng.random() < 0.5:
            seat = rng.choice(room.usable[entry.seat.table])
            return tables.take_seat(action, entry.player, entry.seat.table, seat)
    return tables.send_big_blind(action, player, action.night.step)


def _deal(action, rng):
    deals.require_dealable(action)
    players, prizes = action.tournament.round_the_room, books.prizes_left(action.tournament)
    stacks = [rng.randint(1, 4) * 1000 for _ in players]
    kept = rng.choice([0, (prizes[0] - [*prizes, 0][1]) // 2])
    deal = split_prizes(stacks, prizes, play_for=kept, unit=rng.choice([1, 500]))
    deals.propose(action, players, {"icm": deal.icm}, kept, stacks)
    action.topics.clear()  # these are two actions in the bot
    deals.record(action, action.night.step + 1, "icm")


def check(t):
    if t.status == "running" and t.online:
        assert len(t.left) >= 2
        assert not t.seated and not any(setup.open for setup in t.tables.values())
    elif t.status == "running":
        assert len(t.left) >= 2
        seats = [entry.seat for entry in t.left]
        assert len(set(seats)) == len(seats)
        for table, seat in seats:
            setup = t.tables[table]
            size = setup.seats or t.rules.seats
            assert setup.open and not setup.disabled
            assert 1 <= seat <= size
            assert seat != {"first": 1, "last": size}.get(setup.dealer)
    results = list(books.results(t).values())
    assert sorted(result.player for result in results) == sorted(t.entries)
    assert not any(e.player in winners for e in t.entries.values() for winners in e.stacks_lost)
    for result in results:
        assert result.prize >= 0 and result.bounties >= 0
        if result.place:
            assert result.place == 1 + sum((r.place or 0) < result.place for r in results)
    if t.status == "finished":
        rules, bought = t.rules, t.entries.values()
        entered = sum(entry.entries for entry in bought)
        buyers = {e.player: e for e in bought if e.bought_bounty or not rules.optional_bounty}
        bounties = sum(
            1 if rules.one_bounty else e.entries + e.rebuys * rules.rebuy_bounty
            for e in buyers.values()
        )
        assert not any(r.bounties or r.bounties_won for r in results if r.player not in buyers)
        assert sum(r.bounties_won for r in results) <= bounties + 1e-6
        on_top = entered * (rules.fee + rules.jackpot)
        paid_in = entered * rules.buy_in + on_top + bounties * rules.bounty
        paid_in += sum(
            e.rebuys * (rules.rebuy or 0) + e.addons * (rules.addon or 0) for e in bought
        )
        assert sum(result.paid for result in results) == paid_in
        assert sum(result.bounties for result in results) == bounties * rules.bounty
        put_up = rules.added + (rules.from_pot or (t.final.from_pot if t.final else 0))
        whole_pool = paid_in + put_up - on_top - bounties * rules.bounty
        terms = t.pot.hold_back
        held = (
            min(terms.cents, rules.buy_in) * entered
            + (whole_pool - rules.from_pot) * int(terms.percent * 10) // 1000
        )
        if t.pot.rounded and terms.percent:
            notes = rules.round_to or (1 if whole_pool % 100 else 100)
            down = held - held % notes
            held = min(down if 2 * (held - down) < notes else down + notes, whole_pool)
        held = 0 if t.pot.waived else held
        assert books.held_back(t) == held
        assert sum(r.prize + r.bounties for r in results) + on_top + held == paid_in + put_up
        _check_settling(t, results, put_up, held)


def with_the_pot(rng, t):
    """Make a tournament hold back for the season pot, or play for it, or neither."""
    kinds = [HoldBack(), HoldBack(250), HoldBack(3000), HoldBack(percent=12.5), None]
    if (hold_back := rng.choice(kinds)) is None:
        t.final = Final(season=1, top=6, stacks=Stacks(base=1000, per_point=10), from_pot=31_337)
    else:
        t.pot = PotTerms(season=1, hold_back=hold_back, waived=rng.random() < 0.1)
        t.pot.rounded = rng.random() < 0.5
    return t


def _check_settling(t, results, put_up, held):
    """Once the transfers are made, each player has their net and the box has what it keeps."""
    book = Book(1, "tournament", 1, accounts_of(t, House(), t.started_at), on_credit=True)
    has = dict.fromkeys(t.entries, 0) | {BOX: put_up}
    transfers = settle_up(book.balances)
    for transfer in transfers:
        assert transfer.cents > 0
        has[transfer.payer] -= transfer.cents
        has[transfer.payee] += transfer.cents
    assert len(transfers) < len(has)
    nets = {r.player: r.prize + r.bounties - r.paid for r in results}
    assert has == nets | {
        BOX: held + (t.rules.fee + t.rules.jackpot) * sum(e.entries for e in t.entries.values())
    }
