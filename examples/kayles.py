"""Kayles, as a student might write it."""
pins, player = ["I"] * 8, 1
while "I" in pins:
    print("Pins:", *pins)
    words = input(f"Player {player}, which pin and how many? ").split()
    pin, count = map(int, words) if all(map(str.isdigit, words)) else (0, 0)
    if pin < 1 or count not in (1, 2) or pins[pin - 1 : pin - 1 + count] != ["I"] * count:
        print("You cannot do that.")
        continue
    pins[pin - 1 : pin - 1 + count] = ["."] * count
    player = 3 - player
print(f"Player {3 - player} wins.")
