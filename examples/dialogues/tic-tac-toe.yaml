# yaml-language-server: $schema=../../docs/dialogue.schema.json
# turnwise check tic-tac-toe --dialogue tic-tac-toe.yaml -- turnwise play tic-tac-toe
game: tic-tac-toe
options: { malformed: free }
players: { X: Seat 0, O: Seat 1 }
move:
  'Square for [XO]:': '{square}'
read:
  - '^(?<board>.{3}\|.{3}\|.{3})$'
  - 'Square for (?<turn>[XO])'
won: '(?<winner>Seat \d) won'
drawn: 'It is a draw'
refused: 'Pick a free square|is not a square'
