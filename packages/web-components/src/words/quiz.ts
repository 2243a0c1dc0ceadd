import { say } from '@bean-game/messages';

export const quiz = { right: say('quiz.right'), wrong: say('quiz.wrong') };
