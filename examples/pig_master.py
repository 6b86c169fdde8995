"""A game master for Pig, on protocol 2: several seats, and a die that the checker rolls.

Check it with: turnwise check examples/pig.ts -- python3 examples/pig_master.py
"""

import json
import sys


def play(table, move, chance):
    pips = 1 + chance[0] if move == "roll" else None
    if move == "roll" and pips > 1:
        table["atStake"] += pips
        return
    if move == "hold":
        table["scores"][table["turn"]] += table["atStake"]
    table["atStake"] = 0
    table["turn"] = (table["turn"] + 1) % len(table["scores"])
    if table["turn"] == 0:
        table["round"] += 1


for line in sys.stdin:
    request = json.loads(line)
    rejected = None
    if request["type"] == "start":
        scores, rounds = [0] * request["seats"], request["setup"]["rounds"]
        table = {"scores": scores, "atStake": 0, "turn": 0, "round": 1, "rounds": rounds}
    elif request["seat"] != table["turn"]:
        rejected = "NotYourTurn"
    else:
        play(table, request["move"], request["chance"])

    if table["round"] <= rounds:
        views = [table for viewer in request["viewers"]]
        answer = {"type": "step", "toMove": [table["turn"]], "views": views, "rejected": rejected}
    else:
        ahead = "won" if min(scores) < max(scores) else "draw"
        outcomes = [ahead if score == max(scores) else "lost" for score in scores]
        answer = {"type": "done", "outcomes": outcomes, "scores": scores}
    print(json.dumps(answer), flush=True)
