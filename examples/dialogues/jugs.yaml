# yaml-language-server: $schema=../../docs/dialogue.schema.json
# turnwise check jugs --dialogue jugs.yaml -- turnwise play jugs
game: jugs
options: { malformed: free }
spelling: { separator: ',' }
args: ['--capacities', '{capacities}', '--amounts', '{amounts}', '--goal', '{jug}={goal}']
move:
  'Pour \(from to\):': '{from} {to}'
read:
  - '(?<amounts>\d+)/(?<capacities>\d+)'
won: 'You won'
refused: 'There is no jug|cannot be poured'
