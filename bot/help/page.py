"""What the bot does, with examples to copy."""

from bot.reports.report import Example, Heading, Report

HELP = Report(
    title="tourneybot",
    lead="Poker answers, and a director for your home game.",
    blocks=[
        Heading("Quick answers"),
        Example("/icm stacks: Al 5k, Bea 3k, Cy 2k prizes: 500 300 200"),
        Example("/payouts pool: 760 entrants: 19"),
        Example("/potodds pot: 100 bet: 50 outs: 9"),
        Example("/mdf pot: 100 bet: 50"),
        Example("/riskpremium you: 3k villain: 5k others: 2k prizes: 500 300 200"),
        Example("/blinds players: 9 chips: 10k hours: 4"),
        "Also /icmfile, /outs, /bubble and /pressure.",
        Heading("Run a night"),
        "First, /checkup tries this channel and says what to mend.",
        Example("/schedule add name: Friday when: Friday 7:30pm cap: 18"),
        Example("/tourney create name: Friday buy_in: 20"),
        "Then use the panel's buttons: Join, Add, Start, Bust, Deal and Undo. I post every move "
        "and table break. /tourney status brings the panel back.",
        Example("/clock start"),
        Example("/bust player: Cy by: Al"),
        "/seats draws the room, /table moves players by hand, and /tourney fix corrects an older "
        "mistake. /clock screen puts the clock on a TV, /chips takes chip counts, /cashbox shows "
        "who has paid, and /settle who pays whom.",
        Heading("Run a league"),
        Example("/league start name: Spring"),
        "Finished nights then count by themselves. See /league standings; /league import takes "
        "your old spreadsheet, /league record a night played elsewhere, and /league adjust gives "
        "bonus points.",
    ],
    notes=["Directors are members with Manage Server or the role named in /setup."],
)
