export { message, render, say, type Message, type MessageId } from './message';
export { shownPosition } from './format';
