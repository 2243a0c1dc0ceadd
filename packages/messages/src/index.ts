export { message, render, say, type Message } from './message';
export { shownPosition } from './format';
