"""A perfect player of tic-tac-toe on the line protocol. Among equally good moves it picks at random.

Try it with: turnwise eval tic-tac-toe -- python3 examples/players/tic_tac_toe.py
"""

import json
import random
import sys
from functools import lru_cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@lru_cache(maxsize=None)
def worth(board: str, square: str, mark: str) -> int:
    """1, 0 or -1, as marking this square wins, draws or loses. A free square shows its number."""
    after = board.replace(square, mark)
    if any(after[a] == after[b] == after[c] for a, b, c in LINES):
        return 1
    other = "O" if mark == "X" else "X"
    return -max((worth(after, free, other) for free in after if free.isdigit()), default=0)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
    if message["type"] == "step":
        board, mark = message["view"]["board"], "XO"[message["seat"]]
        worths = {move: worth(board, str(move), mark) for move in message["moves"]}
        best = [move for move in worths if worths[move] == max(worths.values())]
        print(json.dumps({"type": "move", "move": random.choice(best)}), flush=True)
