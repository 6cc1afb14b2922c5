"""Every calculator, by the name it has in Discord and in the terminal."""

from bot.calculators.blinds import blinds
from bot.calculators.bubble import bubble
from bot.calculators.equity import equity
from bot.calculators.icm import icm, icmfile
from bot.calculators.mdf import mdf
from bot.calculators.odds import outs, potodds
from bot.calculators.payouts import payouts
from bot.calculators.pressure import pressure
from bot.calculators.risk import riskpremium
from bot.calculators.shove import shove
from bot.calculators.side_pots import sidepots

CALCULATORS = {
    each.name: each
    for each in (
        icm,
        icmfile,
        payouts,
        potodds,
        outs,
        mdf,
        riskpremium,
        bubble,
        pressure,
        blinds,
        equity,
        sidepots,
        shove,
    )
}
