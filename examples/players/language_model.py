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

THOUGHTS = re.compile(r"^.*</think(?:ing)?>|<think(?:ing)?>.*", re.S | re.I)
# A label is "Final Answer:" anywhere, or a line's "Answer:", or a heading.
LABEL = r"(?:final |^[#*_ ]*)answer[*_ ]*(?:is[*_ ]*)?:|^[#*_ ]*final answer[*_ ]*$"
FINAL_ANSWER = re.compile(rf"(?:{LABEL})[*_\s]*(?:```\w*\n)?", re.I | re.M)
# Without a colon it must be the last sentence, which "If my final answer is 3…" is not.
CLOSING_SENTENCE = re.compile(r"(?:^|[.!,\n]\s*|\bso )(?:the|my) final answer is +(.+)$", re.I)
# Brackets in the middle of a reply are as likely a list of options, or a square of the board.
CLOSING_BRACKETS = re.compile(r"(?<![\w\]\[])(\[[^\[\]\n]+\]|\\boxed\{.+\})[*_`$.!\s]*$")
# What comes before brackets that are the last of a list, or a move to stay away from.
NO_CHOICE = re.compile(r"\][,\s]*(?:and|or)?\s*$|(?:\bnot|n't|\bnever|\bavoid)(?: \w+)? *$", re.I)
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
    if bracketed and not NO_CHOICE.search(said[: bracketed.start()]):
        return bracketed[1]
    if sentence := CLOSING_SENTENCE.search(said):
        return sentence[1]
    return said if len(said.split()) == 1 else ""


def move_in(answer: str, listed: list) -> str:
    """Takes off emphasis, brackets and a full stop, unless they belong to a listed move."""
    # JSON may be spaced in any way, and a remark may follow, as in "5 (the centre)".
    forms = [answer, answer.replace(", ", ",").replace(": ", ":"), answer.partition(" (")[0]]
    for form in forms:
        if form in listed:
            return form
    wrapped = WRAPPED.fullmatch(answer)
    return move_in(wrapped[wrapped.lastgroup].strip(), listed) if wrapped else answer


def ask(command: list, prompt: str) -> str:
    try:
        run = subprocess.run(command, input=prompt, stdout=subprocess.PIPE, encoding="utf-8")
    except OSError as error:
        sys.exit(f"{command[0]} could not be started: {error.strerror}.")
    if run.returncode != 0:
        sys.exit(f"{command[0]} ended with status {run.returncode}.")
    print(f"The model replied: {run.stdout.strip()}", file=sys.stderr)
    return run.stdout


def choose(command: list, situation: str, listed: list, refusals: list) -> dict:
    while len(refusals) < TRIES:
        answer = answer_in(ask(command, "\n\n".join([situation, *refusals, HOW_TO_ANSWER]) + "\n"))
        if answer:
            return {"type": "typed", "text": move_in(answer, listed)}
        refusals.append("Your reply was refused. It did not end with a move.")
    print("The model resigns.", *refusals, sep="\n", file=sys.stderr)
    return {"type": "resign"}


def play(command: list) -> None:
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if message["type"] == "start":
            opening = f"You are playing this game as Seat {message['seat']}.\n{message['rules']}"
            earlier = []
        if message["type"] != "step":
            continue
        if "rejected" in message:
            refusals.append(f'Your answer "{sent["text"]}" was refused. {message["message"]}')
        else:
            position, _, moves = message["text"].rpartition("\n")
            now = f"It is your turn now.\n{position}\n{moves}"
            situation = "\n\n".join([opening, *earlier[-MOST_TURNS_SHOWN:], now])
            listed = moves.partition(": ")[2].split(" | ")
            earlier.append(position)
            refusals = []
        sent = choose(command, situation, listed, refusals)
        print(json.dumps(sent), flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("Name the command that runs the model.")
    play(sys.argv[1:])
