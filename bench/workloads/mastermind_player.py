"""Guesses one code for ever, so that the time is all Turnwise's and the pipe's."""

import json
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "step":
        view = message["view"]
        guess = view["availablePegs"][:1] * view["secretLength"]
        print(json.dumps({"type": "move", "move": {"guess": guess}}), flush=True)
