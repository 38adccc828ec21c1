/** What `course new` writes. */
export const COURSE_TEMPLATE = `# Change what you need, remove the # before what you want, and run: npx bingo-kit course run .
formatVersion: 1
name: Programming 1

# Your platform's export of its grades. On Moodle, name a worksheet under each assignment instead.
gradebook: gradebook.csv

# These count for every assignment, unless it gives its own.
# timeZone: America/Toronto
# latePenalty: 10%
# perDay: true
# maxLatePenalty: 50%
# extraDays: { "4711": 2 } # by any id that the gradebook has for a student

# Save each download as downloads/<id>.zip. An id may be the path of an assignment of your own.
assignments:
  - id: fields
    # due: 2026-03-09 23:59
    # column: Bingo 1 # its title in the gradebook
  - id: grid
    # due: 2026-03-16 23:59
    # column: Bingo 2
    # quizColumn: Bingo 2 quiz # for the marks in graded/grid/quiz/marks.csv
    # points: { 1: 10, 3: 32 } # by task
    # drop: [refuses-bad-files] # these checks are not run, and their points go with them
  - id: objects
    # due: 2026-03-23 23:59
    # column: Bingo 3
  - id: lab
    # due: 2026-03-30 23:59
    # column: Bingo lab
`;
