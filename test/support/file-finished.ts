// Test files can share their modules, so an `afterAll` at the top of one would serve only the first.
const pending = [];

/** Like `onTestFinished`, for what all the tests of a file use. */
export const onFileFinished = (cleanUp) => void pending.push(cleanUp);

export const finishFile = () => Promise.all(pending.splice(0).map((cleanUp) => cleanUp()));
