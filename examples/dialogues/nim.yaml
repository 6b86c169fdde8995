# yaml-language-server: $schema=../../docs/dialogue.schema.json
# turnwise check nim --dialogue nim.yaml -- turnwise play nim
game: nim
options: { most: 3, last: loses, malformed: free }
players: [Seat 0, Seat 1]
move:
  'Take \(.*\):': '{take}'
read: 'Pile: +(?<objects>\d+)'
won: '(?<winner>Seat \d) won'
refused: 'at least 1|at most \d|only \d left|is not a number'
