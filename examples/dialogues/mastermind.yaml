# yaml-language-server: $schema=../../docs/dialogue.schema.json
# turnwise check mastermind --dialogue mastermind.yaml -- turnwise play mastermind
game: mastermind
options: { totalAttempts: 12, repeats: judged, malformed: free }
spelling: { separator: ' ' }
args: ['--attempts', '{attempts}', '--length', '{length}']
move:
  'Guess \d+ of \d+:': '{guess}'
read:
  - 'That scores (?<black>\d+) black, (?<white>\d+) white'
  - 'Guess (?<attempt>\d+) of'
  - 'The code was (?<secret>[^.]+)'
won: 'You won'
lost: 'You lost'
refused: 'A guess has|is not a peg'
