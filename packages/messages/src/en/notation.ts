export const notation = {};
