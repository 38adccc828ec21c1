// Given: a card for your tests.

export const SAMPLE_CARD = [
  [12, 28, 31, 49, 66],
  [3, 26, 45, 53, 75],
  [10, 17, 33, 59, 67],
  [7, 19, 42, 55, 74],
  [2, 23, 37, 46, 70],
];
