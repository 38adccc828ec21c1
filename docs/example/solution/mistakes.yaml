- name: every piece is counted
  task: 1
  cost: [20, 30]
  mistake: empty-words
  file: src/words.ts
  edits: [{ find: '.filter((piece) => piece !== "")', replace: "" }]
