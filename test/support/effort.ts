/** `npm test` must end within three minutes on two cores. `.ci/run` repeats things more often. */
export const effort = (quick, thorough) => (process.env.TURNWISE_THOROUGH ? thorough : quick);
