"""Seats a language model in any game. The arguments are a command that reads a prompt on its
standard input, and prints the model's reply:

turnwise eval nim --games 10 --timeout 300 -- python3 examples/players/language_model.py COMMAND…

It has been tested with a scripted stand-in. No real model has been tried.
"""

import json
import re
import subprocess
import sys

TRIES = 3
MOST_TURNS_SHOWN = 30
HOW_TO_ANSWER = 'Think as you like, and end your reply with a line of the form "Final Answer: MOVE".'
NO_MOVE = "It did not end with a move."

THOUGHTS = re.compile(r"^.*</think(?:ing)?>|<think(?:ing)?>.*", re.S | re.I)
FINAL_ANSWER = re.compile(r"final (?:answer|move)[*_ ]*(?:is[*_ ]*:?|:)[*_\s]*", re.I)
# Brackets in the middle of a reply are as likely a list of options, or a square of the board.
CLOSING_BRACKETS = re.compile(r"(?<![\w\]\[])(\[[^\[\]\n]+\]|\\boxed\{.+\})[*_`$.!\s]*$")
WRAPPED = re.compile(
    r"(\*+|_+|`+|\$+|\"|')(?P<a>.+)\1|\[(?P<b>.+)\]|\\(?:boxed|text)\{(?P<c>.+)\}|(?P<d>.+?)[.!*]+"
)


def answer_in(reply: str) -> str:
    """What the reply gives as its answer, or else nothing. Its reasoning is never searched."""
    said = THOUGHTS.sub("", reply).strip()
    *reasoning, final = FINAL_ANSWER.split(said)
    if reasoning:
        return final.partition("\n")[0].strip()
    bracketed = CLOSING_BRACKETS.search(said)
    is_list = bracketed and re.search(r"\][,\s]*(?:and|or)?\s*$", said[: bracketed.start()])
    if bracketed and not is_list:
        return bracketed[1]
    return said if len(said.split()) == 1 else ""


def message_for(answer: str, moves: list) -> dict:
    """Takes off the answer's emphasis, brackets and full stop, unless they are part of a move."""
    try:
        if json.loads(answer) in moves:
            return {"type": "move", "move": moves[moves.index(json.loads(answer))]}
    except ValueError:
        pass
    wrapped = None if answer in moves else WRAPPED.fullmatch(answer)
    if wrapped:
        return message_for(wrapped[wrapped.lastgroup].strip(), moves)
    return {"type": "typed", "text": answer}


def ask(command: list, prompt: str) -> str:
    run = subprocess.run(command, input=prompt, stdout=subprocess.PIPE, encoding="utf-8")
    if run.returncode != 0:
        sys.exit(f"{command[0]} ended with status {run.returncode}.")
    return run.stdout


def play(command: list) -> None:
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if message["type"] == "start":
            opening = f"You are playing this game as Seat {message['seat']}.\n{message['rules']}"
            turns = []
        if message["type"] != "step":
            continue
        if "rejected" in message:
            refusals.append(f'Your answer "{answer}" was refused. {message["message"]}')
        else:
            turns.append(message["text"])
            refusals = []

        sent = {"type": "resign"}
        while len(refusals) < TRIES:
            *earlier, now = turns[-MOST_TURNS_SHOWN:]
            # The moves of an earlier turn would only mislead.
            history = [turn.rpartition("\n")[0] for turn in earlier]
            prompt = [opening, *history, f"It is your turn now.\n{now}", *refusals, HOW_TO_ANSWER]
            answer = answer_in(ask(command, "\n\n".join(prompt) + "\n"))
            if answer:
                sent = message_for(answer, message["moves"])
                break
            refusals.append(f"Your reply was refused. {NO_MOVE}")
        print(json.dumps(sent), flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("Name the command that runs the model.")
    play(sys.argv[1:])
