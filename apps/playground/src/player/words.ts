/** What a sheet says about its reader's progress. */
export const words = {
  score: ({ percent, finished, items }: { percent: number; finished: number; items: number }) =>
    `Score: ${percent}%, with ${finished} of ${items} finished.`,
  earlierScore: ({ percent }: { percent: number }) => `The course keeps your earlier score of ${percent}%.`,
  noCourse: 'It is not being recorded: this page was not opened from a course.',
  practice: 'This visit is not graded. You can practise, and nothing that you do here is recorded.',
  waiting: 'Waiting for the course to save your work…',
  tryAgain: 'Try again',
  restored: 'Your earlier work in this browser is restored.',
  startAfresh: 'Start afresh',
  confirmErase: 'Erase your answers and your score on this sheet? This cannot be undone.',
  erase: 'Erase my work',
  keep: 'Keep my work',
};

export const warnings = {
  unread: {
    title: 'The course did not load your work',
    advice: 'Anything saved earlier is untouched. New answers are not saved until it loads.',
  },
  unsaved: {
    title: 'Your latest work may not be saved',
    advice: 'Keep this page open and check your connection. It will keep trying.',
  },
  ungraded: {
    title: 'Your grade may be out of date',
    advice:
      'Your answers are saved. Reload the whole course page and open this sheet to send the grade again.',
  },
  unstored: {
    title: 'This browser is not saving your work',
    advice: 'Its storage is full or switched off. Your answers last only while this page is open.',
  },
};

export type Trouble = keyof typeof warnings;
