"""Who did what."""

from collections.abc import Sequence

from bot.reports.report import File, Report
from bot.reports.tags import untag
from bot.tournament.rules.night import LogLine, Night
from bot.words import count, shortened

SHOWN = 15


def log_report(night: Night, lines: Sequence[LogLine]) -> Report:
    """Show the latest actions, with the whole log as a file if any was cut."""
    names = night.names()

    def entry(line: LogLine, when: str) -> str:
        who = names[line.actor] if line.actor else "tourneybot"
        text = untag(line.text, names.__getitem__).replace(".\n", ". ").replace("\n", "; ")
        return f"{night.house.local(line.at):{when}} step {line.step}, {who}: {text}"

    recent = [entry(line, "%H:%M") for line in lines[-SHOWN:]]
    shown = [shortened(text, 200) for text in recent]
    whole = "\n".join(entry(line, "%Y-%m-%d %H:%M:%S") for line in lines)
    cut = len(lines) > SHOWN or shown != recent
    lead = f"{count(len(lines), 'action')}."
    if cut:
        lead += " The file has them all, in full."
    return Report(
        title=f"{night.tournament.rules.name}: log",
        lead=lead,
        blocks=[f"• {text}" for text in shown],
        notes=[f"Times are {night.house.timezone}."],
        files=[File("log.txt", whole.encode())] if cut else [],
    )
