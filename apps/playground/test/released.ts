/** Texts in formats that have been released. They must go on working as they are: add to them, but never edit one. */

export const WORKBENCH_LINK_1 =
  '#1.eyJnYW1lIjoieCAtPiB4IC0gbiBpZiBuIDw9IDMiLCJtaXNlcmUiOiJ0cnVlIiwicG9zaXRpb24iOiIxMCIsImxhYmVscyI6IkNhZsOpIiwib3Bwb25lbnQiOiJodW1hbiIsImhpbnRzIjoiYXNrIiwic2hvdyI6InJlbW90ZW5lc3MiLCJzaXplIjoiMTIiLCJsYXJnZSI6IjUwMCIsImJvYXJkIjoiMGh8OXw2In0.fe434525';

export const SHEET_LINK_1 =
  '#1.eyJ0aXRsZSI6Ik5pbSIsIml0ZW1zIjpbeyJ0ZXh0IjoiQ2FuIHlvdSB3aW4_In0seyJ0YWciOiJiZWFuLWdhbWUiLCJhdHRyaWJ1dGVzIjp7ImdhbWUiOiJuaW0iLCJwb3NpdGlvbiI6IjQgNyJ9fSx7InRhZyI6ImJlYW4tdGFibGUiLCJhdHRyaWJ1dGVzIjp7ImZvciI6InRydWUifX1dfQ.0d26b946';

export const HOMEWORK = {
  title: 'Homework',
  items: [
    { tag: 'bean-game', attributes: { game: 'subtraction(1..3)', position: '6' } },
    { tag: 'bean-proof', attributes: { game: 'subtraction(1..3)', controls: 'none' } },
    { tag: 'bean-quiz', attributes: { game: 'subtraction(1..3)', positions: '40 | 75' } },
    { tag: 'bean-table', attributes: { game: 'subtraction(1)', mode: 'quiz', size: '4' } },
    { tag: 'bean-game', attributes: { game: 'nim', position: '2 3' } },
  ],
};

/** Progress on `HOMEWORK`: the first two items right, and the other three begun. */
export const PROGRESS_1 =
  '1;c32bd616:1:1:1:1h%7C4%7C1%7C0;f3aea0f3:1:1:1:0%3Ax+mod+4+%3D+0%0A;7e14d18c:1:2:1:od4s60%3A1;dc09ceff:1:4:1:r---;6b132624:0:0:0:0h%7C2+2%7C1+2';

/** Its items have looks, which version 1 keys cover. */
export const STYLED = {
  title: 'Styled',
  items: [
    { tag: 'bean-game', attributes: { game: 'x -> x - n if n <= 3', position: '3', piece: 'coin' } },
    { tag: 'bean-quiz', attributes: { for: 'true', positions: '40 | 75', letters: 'NP' } },
    {
      tag: 'bean-game',
      attributes: { game: 'nim', position: '2 3', labels: 'Café, Tea', description: 'Win.' },
    },
  ],
};

/** What the release wrote for `STYLED`, at 50%: the first board won, one question right, and the last board at 1 2. */
export const STYLED_PROGRESS_1 =
  '1;e672f4be:1:1:1:1h%7C0;b197bf55:1:2:1:wdjbe2%3A1;f76f5fc4:0:0:0:0h%7C2+2%7C1+2';

/** The same work, but with the last board at 2 1, as the release wrote it in `localStorage`. */
export const STYLED_STORAGE_1 = {
  name: 'bean-game progress 3a012ba5',
  value: '1;e672f4be:1:1:1:1h%7C0;b197bf55:1:2:1:0hehlu%3A1;f76f5fc4:0:0:0:0h%7C2+2%7C2+1',
};
