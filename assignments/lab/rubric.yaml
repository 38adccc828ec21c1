# The model answers are in ANSWERS.md, with the solutions.
formatVersion: 1
items:
  - id: complete
    for: answers
    points: 0
    comment: Each answer gives a reason from your own code.
  - id: patterns
    for: answers
    points: -5
    comment: The first answer does not say why a new pattern is cheap in all three, which is that one place knows what wins.
  - id: is-marked
    for: answers
    points: -5
    comment: The second answer does not say why isMarked is long in fields, where a row and a column cannot pick a field.
  - id: interface
    for: answers
    points: -5
    comment: The third answer does not say that the test depends on the interface alone, and what that hides from it.
  - id: choice
    for: answers
    points: -5
    comment: The fourth answer does not argue from what each design stores.
  - id: general
    for: answers
    points: -3
    comment: The answers are true of any such programs. Point to your own, and count its lines.
  - id: second-copy
    for: answers
    points: -3
    comment: A board keeps marks of its own, or puts the 25 fields in an array, so its count of lines hides what the design costs.
  - id: not-written
    for: answers
    points: -20
    comment: There are no answers.
