"""A player of Crazy Eights on the line protocol, which watches what the next seat cannot follow.

Try it with:
turnwise eval examples/crazy-eights.ts --players 4 -- python3 examples/players/crazy_eights.py
"""

import json
import sys


def appeal(card: str, hand: list, lacking: set) -> tuple:
    """It keeps its eights, plays a suit that the next seat lacks, and sheds its longest suit."""
    rank, suit = card
    return rank != "8", suit in lacking, sum(each[1] == suit for each in hand)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        following = (message["seat"] + 1) % message["seats"]
        lacking, suit = set(), None
    if message["type"] != "step":
        continue

    # It is told that another seat drew, and never what.
    for entry in message["seen"]:
        for event in entry.get("events", []):
            if event["type"] == "Played":
                suit = event["card"][1]
            elif entry["seat"] == following:
                lacking.add(suit)

    hand = message["view"]["hand"]
    plays = [move for move in message["moves"] if move["type"] == "play"]
    move = max(plays, key=lambda play: appeal(play["card"], hand, lacking), default={"type": "draw"})
    print(json.dumps({"type": "move", "move": move}), flush=True)
