// Takes the place of the elements' modules.
import text from '../../../dist/bean-game.js?raw';

const { document } = globalThis;
document.head.append(Object.assign(document.createElement('script'), { text }));
