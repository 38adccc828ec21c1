// Given: the lab has no one program to run.
console.log("Run npm test to check your three changes.");
