import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built command, which `npm test` makes first. */
const COMMAND = fileURLToPath(new URL('../../dist-cli/main.js', import.meta.url));

export interface TableServer {
  /** Of the site and its tables, ending in a slash. */
  url: string;
  /** Its data, unless it is on Redis. */
  folder: string;
  readonly pid: number;
  /** What it has written to standard error. */
  readonly errors: string;
  /** With no chance to tidy up. */
  kill(): Promise<void>;
  /** On the same port and data, after a kill if it is still running. */
  restart(): Promise<void>;
  /** Kills it, and deletes its data. */
  stop(): Promise<void>;
}

export async function killProcess(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill('SIGKILL');
  await once(child, 'exit');
}

/** Resolves to the first match in a process's output, and rejects if the process ends without one. */
export const outputOf = (child: ChildProcess, pattern: RegExp): Promise<string> =>
  new Promise((resolve, reject) => {
    let output = '';
    const hear = (chunk: Buffer): void => {
      output += chunk;
      const [found] = pattern.exec(output) ?? [];
      if (found) resolve(found);
    };
    child.stdout?.on('data', hear);
    child.stderr?.on('data', hear);
    child.on('error', reject).on('close', () => reject(new Error(`The process has ended: ${output}`)));
  });

/** Starts the command on loopback. `options` are its own, such as `{ away: 2, idle: 5 }`. */
export async function startServer(
  options: Record<string, string | number | true> = {},
  nodeOptions: string[] = [],
): Promise<TableServer> {
  const folder = mkdtempSync(join(tmpdir(), 'dungeon-night-tables-'));
  let child: ChildProcess;
  let errors = '';
  const start = (port: string): Promise<string> => {
    const all: typeof options = { port, ...(!options.redis && { data: folder }), ...options };
    child = spawn(process.execPath, [
      ...nodeOptions,
      COMMAND,
      ...Object.entries(all).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`)),
    ]);
    child.stderr?.on('data', (chunk) => {
      errors += chunk;
    });
    return outputOf(child, /http:\S+\/(?=[\s?])/);
  };
  const url = await start('0');
  return {
    url,
    folder,
    get pid() {
      return child.pid ?? 0;
    },
    get errors() {
      return errors;
    },
    kill: () => killProcess(child),
    restart: async () => {
      await killProcess(child);
      await start(new URL(url).port);
    },
    stop: async () => {
      await killProcess(child);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
