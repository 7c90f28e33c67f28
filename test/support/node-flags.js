/** A test's process is short-lived: optimising the embedded database's code, or collecting garbage often, does not pay. */
export const nodeFlags = ['--wasm-tiering-budget=100000000', '--max-semi-space-size=64'];
