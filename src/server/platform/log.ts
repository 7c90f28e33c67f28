import { pino, type DestinationStream, type Logger } from 'pino';
import type { Config } from './config/config.ts';

export type Log = Logger;

/** pg-boss reports a plain copy of an error, so a fault is known by its stack and not by its class. */
function isFault(value: unknown): value is Error {
  return typeof value === 'object' && value !== null && 'stack' in value && typeof value.stack === 'string';
}

/**
 * Keeps what locates a fault and drops its message: database, mail and parser errors quote the
 * values that they choke on, and a log must hold no personal data.
 */
export function describeError(error: unknown): Record<string, unknown> {
  if (!isFault(error)) return { type: typeof error };
  const { code, constraint, table, routine, syscall } = error as Error & Record<string, unknown>;
  const isProgrammingFault = error instanceof TypeError || error instanceof ReferenceError;
  return {
    type: error.constructor.name,
    message: isProgrammingFault ? error.message : undefined,
    code,
    constraint,
    table,
    routine,
    syscall,
    at: error.stack?.replace(error.message, '').match(/(?<=^ {4}at ).*/gm) ?? [],
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** One JSON object a line, on standard output unless a destination is given. */
export function createLog(config: Config, destination?: DestinationStream): Log {
  return pino(
    {
      level: config.LOG_LEVEL,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
