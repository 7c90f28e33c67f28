import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { connectToHolder, type FolderLock } from './folder-lock.ts';
import type { Log } from './log.ts';
import { StartupError } from './startup-error.ts';

/** Runs a command line, and prints through `print`. */
type RunCommand = (words: string[], print: (line: string) => void) => Promise<void>;

/** The holder answers a JSON array of words with these, one a line. */
type Message = { line: string } | { failure: string } | { done: true };

async function answer(socket: Socket, request: string, log: Log, run: RunCommand): Promise<void> {
  const send = (message: Message) => socket.write(`${JSON.stringify(message)}\n`);
  try {
    await run(JSON.parse(request) as string[], (line) => send({ line }));
    send({ done: true });
  } catch (error) {
    if (!(error instanceof StartupError)) log.error({ err: error }, 'command failed');
    send({
      failure: error instanceof StartupError ? error.message : 'The command failed: see the server’s log.',
    });
  }
  socket.end();
}

export function acceptCommands(lock: FolderLock, log: Log, run: RunCommand): void {
  lock.onConnection((socket) => {
    createInterface(socket)
      .on('error', () => socket.destroy())
      .once('line', (request) => void answer(socket, request, log, run));
  });
}

/** Has the server that holds the data folder run a command. False when there is no such server. */
export async function forwardCommand(dataFolder: string, words: string[], print: (line: string) => void) {
  const socket = await connectToHolder(dataFolder);
  if (!socket) return false;
  socket.write(`${JSON.stringify(words)}\n`);
  for await (const text of createInterface(socket)) {
    const message = JSON.parse(text) as Message;
    if ('failure' in message) throw new StartupError(message.failure);
    if ('done' in message) return true;
    print(message.line);
  }
  throw new StartupError('The server stopped before the command was done.');
}
