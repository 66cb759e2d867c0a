// Wrong on purpose: x is read as the column, and y as the row.
"use strict";

const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const [rows, columns] = numbers;
let [column, row] = numbers.slice(2);
const cells = numbers.slice(5, 5 + rows * columns);
const STEPS = [[], [0, 1], [0, -1], [-1, 0], [1, 0]];
// Faces: top, east, west, north, south, bottom. After a command, face i shows what face SOURCE[command][i] did.
const SOURCE = [[], [2, 0, 5, 3, 4, 1], [1, 5, 0, 3, 4, 2], [4, 1, 2, 0, 5, 3], [3, 1, 2, 5, 0, 4]];
let die = [0, 0, 0, 0, 0, 0];
const tops = [];
for (const command of numbers.slice(5 + rows * columns)) {
  const [down, across] = STEPS[command];
  if (row + down < 0 || row + down >= rows || column + across < 0 || column + across >= columns) continue;
  row += down;
  column += across;
  die = SOURCE[command].map((face) => die[face]);
  const at = row * columns + column;
  if (cells[at] === 0) cells[at] = die[5];
  else [die[5], cells[at]] = [cells[at], 0];
  tops.push(die[0]);
}
console.log(tops.join("\n"));
