import { closeSync, openSync, writeFileSync } from 'node:fs';
import { UsageError } from './arguments';

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

function attempt(file: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot write ${file}: ${CAUSES[code] ?? code}.`);
  }
}

/** Fails now rather than after a long run, and leaves what the file holds until the returned function is called. */
export function writerTo(file: string): (text: string) => void {
  if (file === '') throw new UsageError('Name a file to write.');
  attempt(file, () => closeSync(openSync(file, 'a')));
  return (text) => attempt(file, () => writeFileSync(file, text));
}
