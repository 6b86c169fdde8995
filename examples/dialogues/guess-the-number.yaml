# yaml-language-server: $schema=../../docs/dialogue.schema.json
# turnwise check guess-the-number --dialogue guess-the-number.yaml -- turnwise play guess-the-number
game: guess-the-number
options: { attempts: 7, malformed: free }
args: ['--attempts', '{attempts}']
move:
  'Guess \d+:': '{guess}'
read:
  - 'is (?<low>too low)|is (?<high>too high)'
  - 'You have (?<left>\d+) attempts? left'
  - 'The number was (?<secret>\d+)'
won: 'You won'
lost: 'You lost'
refused: 'Guess a number from|is not a whole number'
