import { onTestFinished } from 'vitest';
import { serve } from './command.ts';
import { newDataFolder } from './data-folder.ts';
import { createGiven } from './given.ts';

/** Callbacks run last first, so servers stop before their folder goes. */
export async function folder(make = newDataFolder) {
  const { path, remove } = await make();
  onTestFinished(remove);
  return path;
}

export async function start(settings) {
  const server = await serve(settings);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, given: createGiven(server.url) };
}
