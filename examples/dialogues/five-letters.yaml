# yaml-language-server: $schema=../../docs/dialogue.schema.json
# turnwise check five-letters --dialogue five-letters.yaml -- turnwise play five-letters
game: five-letters
options: { dictionary: true, malformed: free }
args: ['--dictionary']
spelling:
  marks: { correct: '/\[\w\]/', present: '/\(\w\)/' }
move:
  'Guess \d+:': '{guess}'
read:
  - '^(?<marks>( [[( ][A-Z][\]) ]){5})$'
  - 'You have (?<left>\d+) attempts? left'
  - 'The word was (?<secret>\w+)'
won: 'You won'
lost: 'You lost'
refused: 'A guess (must|may)|is not in the word list'
