import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { UsageError } from './arguments';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads one byte past the limit at most, so that a huge or endless file is refused at once. */
export async function readUpTo(file: string, limit: number): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(file, { end: limit }));
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${file}: ${CAUSES[code] ?? code}.`);
  }
}
