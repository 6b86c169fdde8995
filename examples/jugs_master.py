"""A game master for Jugs, on the line protocol.

Check it with: turnwise check jugs -- python3 examples/jugs_master.py
"""

import json
import sys


def pour(jugs, source, target):
    """Pours, or gives the reason for refusing."""
    if not (0 <= source < len(jugs) and 0 <= target < len(jugs)):
        return "NoSuchJug"
    if source == target:
        return "SameJug"
    room = jugs[target]["capacity"] - jugs[target]["amount"]
    litres = min(jugs[source]["amount"], room)
    jugs[source]["amount"] -= litres
    jugs[target]["amount"] += litres
    return None


for line in sys.stdin:
    request = json.loads(line)
    rejected = None
    if request["type"] == "start":
        jugs, goal = request["options"]["jugs"], request["options"]["goal"]
    else:
        rejected = pour(jugs, request["move"]["from"], request["move"]["to"])

    if jugs[goal["jug"]]["amount"] == goal["amount"]:
        answer = {"type": "done", "outcome": "won"}
    else:
        answer = {"type": "step", "view": {"jugs": jugs, "goal": goal}, "rejected": rejected}
    # Without the flush, the answer would wait in a buffer while the checker waits for it.
    print(json.dumps(answer), flush=True)
