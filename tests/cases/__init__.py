"""Reference values. Published ones carry their source."""

import json
from pathlib import Path

MATH = json.loads((Path(__file__).parent / "math.json").read_text("utf-8"))
TYPED = json.loads((Path(__file__).parent / "typed.json").read_text("utf-8"))
REAL_INPUT = json.loads((Path(__file__).parent / "real-input.json").read_text("utf-8"))["cases"]
CARDS = json.loads((Path(__file__).parent / "cards.json").read_text("utf-8"))
REVIEW = json.loads((Path(__file__).parent / "review.json").read_text("utf-8"))["cases"]
NEXT = json.loads((Path(__file__).parent / "next.json").read_text("utf-8"))
