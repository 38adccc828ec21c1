- kind: free wording
  reason: The handout leaves an error's message, and the border of a row, to the student.
  mutants:
    - "src/Bingo.ts `${path} must hold 25 numbers, one on ea => ``"
    - 'src/Bingo.ts `${path} holds "${line}", which is not a => ``'
    - 'src/Bingo.ts "" => "Stryker was here!"'
- kind: equivalent
  reason: A sum of negated cells is zero exactly when the sum of the cells is.
  mutants:
    - src/Bingo.ts rowSum += card[row][column] => rowSum -= card[row][column]
    - src/Bingo.ts columnSum += card[row][column] => columnSum -= card[row][column]
    - src/Bingo.ts fromLeft += card[step][step] => fromLeft -= card[step][step]
    - src/Bingo.ts fromRight += card[step][SIZE - 1 - step] => fromRight -= card[step][SIZE - 1 - step]
- kind: equivalent
  reason: A sixth column adds up to NaN, which is not zero.
  mutants:
    - src/Bingo.ts column < SIZE => column <= SIZE
- kind: equivalent
  reason: Index -1 is none of a row's cells, so no cell changes.
  mutants:
    - src/Bingo.ts column >= 0 => true
