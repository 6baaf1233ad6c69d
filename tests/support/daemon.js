// Starts the real daemon on a free loopback port, for the tests that Node runs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const sourceFolder = fileURLToPath(new URL('../..', import.meta.url));
export const buildFolder = path.resolve(sourceFolder, process.env.LUOSHU_BUILD ?? 'build');

export async function startDaemon(...flags) {
  const daemon = spawn(
    path.join(buildFolder, 'luoshu'),
    ['--host', '127.0.0.1', '--port', '0', '--log-level', 'warn', ...flags],
    { stdio: ['ignore', 'ignore', 'pipe'] },
  );
  process.on('exit', () => daemon.kill('SIGKILL'));
  const exited = once(daemon, 'exit');
  const [firstLine] = await once(createInterface({ input: daemon.stderr }), 'line');
  const url = firstLine.match(/http:\/\/[\d.:]+/)?.[0];
  if (!url) throw new Error(`The daemon did not start: ${firstLine}`);
  return {
    url,
    async stop() {
      daemon.kill('SIGTERM');
      const [status, signal] = await exited;
      if (status !== 0) throw new Error(`The daemon ended with ${status ?? signal}`);
    },
  };
}
