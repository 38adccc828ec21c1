- kind: equivalent
  reason: A sixth column holds undefined, which equals no number.
  mutants:
    - src/Card.ts column < SIZE => column <= SIZE
