/** The classic script is one function of this name, so the page and the worker can share one copy of the engine. */
declare function beanGameScript(): void;

export const workerSource = (): string => `(${beanGameScript})()`;
