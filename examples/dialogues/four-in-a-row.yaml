# yaml-language-server: $schema=../../docs/dialogue.schema.json
# turnwise check four-in-a-row --dialogue four-in-a-row.yaml -- turnwise play four-in-a-row
game: four-in-a-row
options: { malformed: free }
players: { X: Seat 0, O: Seat 1 }
move:
  'Column for [XO]:': '{column}'
read:
  - '^\|(?<board>.+)\|$'
  - 'Column for (?<turn>[XO])'
won: '(?<winner>Seat \d) won'
drawn: 'It is a draw'
refused: 'is full|There is no column|is not a column'
