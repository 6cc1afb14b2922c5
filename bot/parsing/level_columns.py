"""Finds the header of a blind structure, and the role of each of its columns."""

import re

from bot.parsing.left_out import LeftOut
from bot.parsing.tokens import grammar, scan

BBA = r"(?:bba|(?:bb|big[ ]blind)[ -]ante)"
_COLUMNS = grammar(
    other=r"""(?:(?:total|elapsed|running|cumulative|end)(?:[ ](?:time|minutes|mins?))?
        | time[ ]elapsed | (?:avg|average|starting)[ ]stack | bbs | chip[ ]up | colou?r[ ]up)\b""",
    start=r"(?:start(?:s|ing)?(?:[ ](?:time|at))? | clock | begins | at(?=[ ]*$))\b",
    length=r"(?:(?:level[ ])?(?:duration|length) | minutes | mins? | dauer)\b | time[ ]?\(min\w*\)",
    time=r"(?:time|zeit)\b",
    label=r"(?:level|lvl|round|no|(?:blind[ ])?period|stufe|runde)\b | \#",
    small=r"(?:(?:small|little|low)(?:[ _]?blinds?)? | sb)\b",
    ante=rf"(?:antes?|{BBA})\b",
    big=r"(?:(?:big|large|high)(?:[ _]?blinds?)? | bb)\b",
    blinds=r"blinds?(?:/antes?)?\b",
    blank=r"\([^()\n]{1,15}\) | [\W_]",
    unknown=r"\w++",
)


def below_header(text: str, left_out: LeftOut) -> tuple[str, list[str]]:
    """Return the rows, with tabs between any cells, and the role of each column."""
    for line in list(re.finditer(r"^[^0-9\n]+", text[:1000], re.MULTILINE))[:5]:
        header = line[0]
        if text[line.end() :][:1].isdigit() and len(re.findall("(?i)level|round", header)) > 1:
            header = re.sub(r"(?i)(?:level|round) $", "", header)  # the first row's own label
        title, body = text[: line.start()], text[line.start() + len(header) :]
        mark = next((mark for mark in "\t|;," if mark in header and mark in body), "")
        columns = _columns(header, mark)
        is_header = {"small", "big"} <= {*columns} or ("blinds" in columns and len(columns) > 1)
        if is_header and not re.search("[0-9]/", title):
            unused = [t.text for t in scan(_COLUMNS, header) if t.kind in ("other", "unknown")]
            for piece in filter(None, [title.strip("`\n "), *unused]):
                left_out.add("words", piece)
            return _with_tabs(body, header, mark) if mark else body, columns
    if re.fullmatch(r"(?:\s*+[0-9]++k?,[0-9]++k?(?=\s|$))++\s*", text):  # rows such as 20,40
        return text.replace(",", "/"), []
    is_two_columns = re.fullmatch(r"(?:\n*+[0-9,k]++[ \t]++[0-9,k]++ *+(?=\n|$)){2,}+\s*", text)
    return text, ["small", "big"] if is_two_columns else []


def _columns(header: str, mark: str) -> list[str]:
    """Return the role of each column. A role that is taken already makes an "other" column."""
    if not mark:  # in "SB BB Ante", BB is a column of its own
        header = re.sub(r"(?i)\b((?:sb|small|small blind)\s+(?:bb|big blind)) ", r"\1, ", header)
    columns: list[str] = []
    for cell in header.rstrip("| -").removeprefix("|").split(mark) if mark else [header]:
        roles = [token.kind for token in scan(_COLUMNS, cell)]
        known = [role for role in roles if role != "unknown"]
        if mark and known[:2] == ["small", "big"]:
            roles = ["blinds"]
        elif mark:
            roles = known[-1:] if known[:1] in (["label"], ["blinds"]) else known[:1] or ["unknown"]
        for role in roles:
            columns.append("other" if role in columns and role != "unknown" else role)
    return columns


def _with_tabs(body: str, header: str, mark: str) -> str:
    """Put tabs for the marks between cells, and drop a markdown table's rule and left border."""
    body = re.sub(r"(?m)\|(?: ?:?-{2,}+:? ?\|)++|^ *+\|", "", body)
    if "\n" not in body.strip():  # a line end became a space, which shows an empty last cell
        padding = " " if f"{mark} " in header.strip() else ""
        body = re.sub(rf"[{mark}]{padding} (?![ ]*[{mark}]{padding})", f"{mark}{mark}", body)
    return re.sub(rf'("[^"\n]*+")|[{mark}]', lambda found: found[1] or "\t", body)
