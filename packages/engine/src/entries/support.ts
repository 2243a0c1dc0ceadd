/** Errors, limits, exact integers and long work. */
export { Cache, memoize } from '../support/cache';
export { BeanGameError, isLimit, messageOfError, type ErrorData } from '../support/errors';
export { max, min, range, total } from '../support/integers';
export { LIMITS } from '../support/limits';
export { drain, inChunks, scaled, until, type Context, type Work } from '../support/work';
