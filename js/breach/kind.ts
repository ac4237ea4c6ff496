/** Whether a file's first bytes claim kind 4, a SHA-1 filter. Its reader checks all the rest. */
export const isBreachFile = (start: Uint8Array): boolean => start[6] === 4;
