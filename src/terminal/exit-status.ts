/** How a command ends. `usage` covers unreadable input too. */
export const EXIT = { done: 0, fault: 1, usage: 2, inconclusive: 3 } as const;
