- kind: free wording
  reason: The handout allows any prompt, and a card with or without a header.
  mutants:
    - 'src/Bingo.ts "Play again? (1 = yes, 2 = no) " => ""'
    - 'src/Bingo.ts " B I N G O" => ""'
