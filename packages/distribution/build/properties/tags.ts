/*
 * A private property is written `name$$7`, where 7 stands for its clan. Two of different clans are never on one object,
 * so they may be given the same short name. A 0 before the number marks a shared clan, whose objects may have other
 * one-letter names, and may be changed by code that does not name their properties.
 */

/** The elements' clan. It is fixed, since their base class is tagged apart from them. */
export const ELEMENTS = '$$0';

export const tagFor = (clan: number, isShared: boolean): string => `$$${isShared ? 0 : ''}${clan}`;
export const tagOf = (name: string): string | undefined => /\$\$\d+$/.exec(name)?.[0];
export const isShared = (name: string): boolean => /\$\$0\d*$/.test(name);
