"""The SQL functions with which the fourth migration brings earlier merges into the ledger.

They are part of that migration, so they never change.
"""

import json
from collections.abc import Callable


def unmarked(stored: str, mark: str) -> str:
    """Take the marks, and the snapshots that were only a `mark`, out of what a split puts back."""
    merge = json.loads(stored)
    merge["dropped_snapshots"] = [s for s in merge["dropped_snapshots"] if s["what"] != mark]
    for entry in merge["dropped_entries"]:
        entry.pop("collected", None)
    return json.dumps(merge)


def ledger_receipt(stored: str, payments: str) -> str:
    """Return what the ledger would have noted of a merge, from the tournaments' receipt."""
    books = [int(tournament) for tournament in json.loads(stored)["entered"]]
    return json.dumps(
        {
            "played": books,
            "alone": books,
            "accounts.player": [],
            "payments.payer": json.loads(payments),
            "payments.payee": [],
            "payments.recorder": [],
            "settlement_lines.payer": [],
            "settlement_lines.payee": [],
        }
    )


FUNCTIONS: dict[str, Callable[..., str]] = {
    "format_3_unmarked": unmarked,
    "format_3_ledger_receipt": ledger_receipt,
}
