"""Sheets that are read by answering the review, through the real command."""

import json
from pathlib import Path

import pytest

from bot.demo.server import buttons_of, text_of
from tests.helpers import pick, rows_of
from tests.league.test_shapes import packed

CASES = json.loads((Path(__file__).parents[1] / "cases/review.json").read_text())["cases"]
