"""A Hangman player on the line protocol, which tries the commonest letters of English first.

Score it with: turnwise eval hangman -- python3 examples/hangman_player.py
"""

import json
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "step":
        guessed = message["view"]["guessed"]
        letter = next(each for each in "etaoinshrdlucmfwypvbgkjqxz" if each not in guessed)
        print(json.dumps({"type": "move", "move": {"letter": letter}}), flush=True)
