# For design, which no check sees. Each item changes the total, and never the checks' score.
formatVersion: 1
items:
  - id: well-designed
    points: 0
    comment: Each function has one job, and loops do the repeating.
  - id: written-out
    points: -3
    comment: Lines or cells are written out where a loop would do.
  - id: global-state
    points: -3
    comment: A game's state is in a top-level variable. Pass it as an argument.
  - id: bare-numbers
    points: -2
    comment: A number such as 5 or 75 is repeated. Give it a name.
  - id: style
    points: -2
    comment: Names or layout make the code hard to read.
