/** Something the operator can mend. The command prints its sentence, without a stack trace. */
export class StartupError extends Error {}
