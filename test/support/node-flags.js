/** Later versions of Node refuse this flag. */
const optimisesLater = process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000'] : [];

/** A test's process is short-lived: optimising its code early, or collecting garbage often, does not pay. */
export const nodeFlags = ['--wasm-tiering-budget=100000000', '--max-semi-space-size=64', ...optimisesLater];

/** For a process that only starts the embedded database and makes a few calls. A solver would be too slow with it. */
export const briefFlags = [...nodeFlags, '--liftoff-only'];
