import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { problemText } from '../platform/naheulbeuk/text';
import { DungeonError, formatDungeon, MAX_DUNGEON_BYTES, readDungeon } from '../rules/naheulbeuk/dungeon-file';
import { readArguments, UsageError } from './arguments';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads one byte past the limit at most, so that a huge or endless file is refused at once. */
async function readStart(file: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(file, { end: MAX_DUNGEON_BYTES }));
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${file}: ${CAUSES[code] ?? code}.`);
  }
}

export async function check(argv: string[]): Promise<number> {
  const [file] = readArguments(argv, [], [], 1).words;
  if (!file) throw new UsageError('Name the dungeon file to check.');
  try {
    process.stdout.write(formatDungeon(readDungeon(await readStart(file))));
    return 0;
  } catch (error) {
    throw error instanceof DungeonError ? new UsageError(problemText(error)) : error;
  }
}
