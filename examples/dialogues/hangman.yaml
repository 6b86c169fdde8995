# yaml-language-server: $schema=../../docs/dialogue.schema.json
# turnwise check hangman --dialogue hangman.yaml -- turnwise play hangman
game: hangman
options: { lives: 5, repeats: judged }
args: ['--lives', '{lives}']
files:
  HiddenWords.txt: '{word}'
move:
  'Guess a letter:': '{letter}'
read:
  - '^ {10}(?<mask>\S.*)'
  - 'You have (?<lives>\d+) moves left'
  - 'The word was "(?<secret>.+)"'
won: 'You won'
lost: 'You lost'
refused: 'Illegal input|You already tried'
restarts: true
