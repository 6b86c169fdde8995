/** `npm test` is kept quick for a first run. `.ci/run` repeats things more often. */
export const effort = (quick, thorough) => (process.env.TURNWISE_THOROUGH ? thorough : quick);
