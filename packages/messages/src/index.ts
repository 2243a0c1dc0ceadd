export { message, render, say, type Dictionary, type Message, type MessageId } from './message';
export { shownPosition } from './format';
