# An item with `for` changes that manual item's full points. One without it changes the total.
formatVersion: 1
items:
  - id: complete
    for: pseudocode
    points: 0
    comment: Complete, and easy to follow.
  - id: part-missing
    for: pseudocode
    points: -2
    comment: One of the five parts has no steps.
  - id: vague
    for: pseudocode
    points: -2
    comment: Some steps say what to achieve, and not how.
  - id: loops-unclear
    for: pseudocode
    points: -2
    comment: It is not clear which steps repeat, or when they stop.
  - id: code-not-english
    for: pseudocode
    points: -3
    comment: This is TypeScript. Someone who knows none should be able to follow it.
  - id: differs-from-handout
    for: pseudocode
    points: -2
    comment: The steps do not play the handout's game.
  - id: not-written
    for: pseudocode
    points: -10
    comment: There is no pseudocode.
  - id: style
    points: -2
    comment: Names or layout make the code hard to read.
