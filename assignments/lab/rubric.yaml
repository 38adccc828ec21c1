# Model answers are in solutions/lab/ANSWERS.md.
formatVersion: 1
items:
  - id: complete
    for: answers
    points: 0
    comment: Each answer gives a reason from your own code.
  - id: easiest
    for: answers
    points: -5
    comment: The first answer does not say what in the design made the change easy.
  - id: slip
    for: answers
    points: -5
    comment: The second answer has no test that would find the slip.
  - id: untouched
    for: answers
    points: -5
    comment: The third answer does not say what kept the change out of those files.
  - id: larger
    for: answers
    points: -5
    comment: The fourth answer does not explain why the designs differ.
  - id: general
    for: answers
    points: -3
    comment: The answers are true of any such programs. Point to your own.
  - id: not-written
    for: answers
    points: -20
    comment: There are no answers.
