/** The seconds that a program gets for each answer. */
export const DEFAULT_TIMEOUT = 2;
/** The first answer may wait on a compiler or a virtual machine. */
export const FIRST_ANSWER_FACTOR = 4;
