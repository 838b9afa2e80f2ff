import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

/** In KiB. On Linux `maxRSS` starts at the size of the parent process, which would hide the growth of a smaller child. */
function peak() {
  if (!existsSync(STATUS)) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1]);
}

process.on('exit', () => process.stdout.write(`${peak()}\n`));
