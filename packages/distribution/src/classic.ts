/**
 * dist/bean-game.js. The build wraps it in one function, whose own text starts the worker; so the same code runs
 * in the page and in the worker. The order matters: where there is no document, it stops before the elements.
 */
import './solver';
import '@bean-game/web-components';
