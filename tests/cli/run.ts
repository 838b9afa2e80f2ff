import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const COMMAND = ['--import', 'tsx', fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url))];

export interface Run {
  status: number;
  out: string;
  err: string;
}

/** Runs the command as a user would. */
export const run = (...args: string[]): Promise<Run> =>
  new Promise((resolve) => {
    execFile(process.execPath, [...COMMAND, ...args], (error, out, err) =>
      resolve({ status: error ? Number(error.code) : 0, out, err }),
    );
  });
