- kind: free wording
  reason: The handout allows any prompt, and a card with or without a header.
  mutants:
    - 'src/Bingo.ts:19:24 "Play again? (1 = yes, 2 = no) " => ""'
    - 'src/Bingo.ts:33:17 " B I N G O" => ""'
