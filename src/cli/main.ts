#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { addBot } from './bot';
import { addConsole } from './console';
import { addPlay } from './play';
import { addServe } from './serve';
import { addDuel, addTournament } from './tournament';

const FAILED = 1;
const BAD_USAGE = 2;

const program = new Command('battleship')
  .description('Voice battleship in a terminal or a browser, and an arena for bots.')
  .showSuggestionAfterError(false)
  .exitOverride();

addPlay(program);
addServe(program);
addDuel(program);
addTournament(program);
addBot(program);
addConsole(program);

program.parseAsync().catch((error: unknown) => {
  // Commander has printed its own errors already.
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
    return;
  }
  const message = error instanceof Error ? error.message : String(error);
  console.error(`error: ${message.replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode = FAILED;
});
