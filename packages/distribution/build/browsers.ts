/** The oldest browsers whose features the code keeps to, by the names that both esbuild and MDN's data use. */
export const OLDEST_BROWSERS = { chrome: '100', safari: '15.4' } as const;

export const TARGET = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);
