# yaml-language-server: $schema=../../docs/dialogue.schema.json
# turnwise check examples/kayles.ts --dialogue examples/dialogues/kayles.yaml -- python3 examples/kayles.py
options: { malformed: free }
spelling:
  pins: { up: I, down: '.' }
move:
  'which pin and how many\?': '{pin} {count}'
read: 'Pins: (?<pins>.+)'
won: 'Player (?<winner>\d) wins'
refused: 'You cannot'
