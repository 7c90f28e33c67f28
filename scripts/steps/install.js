import { run } from './run.js';
import { unlessUpToDate } from './stamp.js';

function requireRecentNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Frimousse needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

export async function install() {
  requireRecentNode();
  await unlessUpToDate('node_modules/.installed', ['package-lock.json'], () => {
    console.log('Installing dependencies…');
    // No dependency needs an install script, so none is allowed to run.
    const words = ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'];
    run('npm', words, { shell: process.platform === 'win32' });
  });
}
