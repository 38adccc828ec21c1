# For design, which no check sees. Each item changes the total, and never the checks' score.
formatVersion: 1
items:
  - id: well-designed
    points: 0
    comment: Each class hides its state, and asks the others for what it needs.
  - id: open-fields
    points: -3
    comment: A field is not private, so any code can change it.
  - id: leaks-state
    points: -3
    comment: A method gives out an array that the card keeps its state in.
  - id: wrong-owner
    points: -3
    comment: A class does another's job. Ask the object that has the data.
  - id: second-copy
    points: -2
    comment: The marks are kept in two places, which can come to disagree.
  - id: style
    points: -2
    comment: Names or layout make the code hard to read.
