- kind: equivalent
  reason: A sixth column holds undefined, which equals no number.
  mutants:
    - src/Card.ts:22:28 column < SIZE => column <= SIZE
