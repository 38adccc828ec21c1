/** What each design has to edit for a change of the rules. In words, as only the first is built. */
export const CHANGE_COSTS: Record<string, Record<string, string>> = {
  "A free centre": {
    grid: "Set the middle cell to 0 when the array is made. The sums need no change.",
    fields: "Set nNum3 to 0 in the constructor. The conditions need no change.",
    objects: "Card marks its middle cell in its constructor. Player and Bingo never find out.",
  },
  "Four corners win": {
    grid: "Add one more sum, over the corner cells. The test for zero already handles it.",
    fields: "Write one more condition, which names the corner fields. It looks just like the rest.",
    objects: "Add one more test to Card. Player and Bingo pass the new kind of line along.",
  },
  "A 6×6 card": {
    grid: "Change the size. Every loop follows it, and only the centre needs a new rule.",
    fields:
      "Add a field for each new cell, fill, mark and report each one, and rewrite every condition.",
    objects:
      "Change the size, which only Card uses, and decide about its centre. Player and Bingo stay as they are.",
  },
};
