#!/usr/bin/env node
import { version } from '../../package.json';
import { oneAmong, readArguments, UsageError } from './arguments';
import { cards } from './cards';
import { check } from './check';
import { onOutputError, print } from './output';
import { quests } from './quests';
import { replay } from './replay';
import { serve } from './serve';
import { sim } from './sim';

const COMMANDS = { sim, cards, quests, check, replay };

const HELP = `Usage:
  dungeon-night [--port N] [--host H] [--stand] [--data FOLDER | --redis URL] [--public-address HOST:PORT]
                [--proxies N] [--max-tables N] [--max-tables-per-address N] [--away SECONDS] [--idle SECONDS]
                                        serve the game and its online tables; --stand prints the address of stand mode,
                                        and lets phones on the local network join unless --host says otherwise
  dungeon-night sim GAME [--games N] [--players N] [--seed S] [--bots LIST]
                [--scenario S] [--difficulty D] [--pace P] [--rank N] [--packs LIST] [--json]
                                        play whole games with bots, checking the rules' invariants
  dungeon-night sim GAME --quest ID [--games N] [--seed S] [--bots LEVEL] [--json]
                                        play one quest, with a bot in the player's seat, and count its stars
  dungeon-night sim [GAME] --report FILE [--games N] [--seed S] [--json]
                                        measure the balance targets, and write them as a page with charts
  dungeon-night cards GAME [--packs LIST] [--lang L] [--json]
                                        list a game's content
  dungeon-night quests [--lang L] [--json]
                                        list the Adventure's quests
  dungeon-night check FILE              validate a dungeon file and print its clean form
  dungeon-night replay FILE             replay an exported game and print its journal and outcome
  dungeon-night --version               print the version

--scenario is for naheulbeuk and munchkin, and --difficulty for naheulbeuk.
--packs takes ids joined by commas, or all; --rank is from 0, the printed game, to 8.`;

async function main(argv: string[]): Promise<number> {
  const [name, ...rest] = argv;
  if (argv.some((word) => word === '--help' || word === '-h') || name === 'help') {
    print(HELP);
    return 0;
  }
  if (name === '--version') {
    readArguments(rest, [], [], 0);
    print(version);
    return 0;
  }
  if (name === undefined || name.startsWith('-')) return serve(argv);
  return COMMANDS[oneAmong('command', name, Object.keys(COMMANDS) as (keyof typeof COMMANDS)[])](rest);
}

/** Exits, or a server whose address could not be printed would run on. */
function fail(error: unknown): void {
  const message = error instanceof UsageError ? error.message : `Unexpected error: ${String(error)}`;
  // It may quote an argument, which must neither break the line nor steer the terminal.
  process.stderr.write(`${message.replace(/\p{Cc}+/gu, ' ')}\n`, () => process.exit(2));
}

onOutputError(fail);
try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  fail(error);
}
