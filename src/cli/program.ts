import { Command, CommanderError, Option } from 'commander'
import { description, version } from '../../package.json'
import type { GameName } from '../domain/games'
import { TABLE_SOURCES } from '../domain/friends/sources'
import { MODES } from '../domain/play/modes'
import { SOURCES } from '../domain/other-results/sources'
import type { Installation } from '../services/installation'
import { addCoach } from './coach-commands'
import { BAD_CALL, BAD_INPUT, Failure } from './terminal'
import { GAME_NAMES, GAMES } from './games'
import { day, integerFrom, language, month, withDataFlags, withEncodingFlag } from './options'

/* Each command loads its code when it runs, so that none waits for SQLite or the solver without need. */

async function printRules(game: GameName): Promise<void> {
  const { MESSAGES } = await import('../messages')
  const sections = Object.values(MESSAGES).map((messages) =>
    [
      `${messages.play.howToPlay}:`,
      ...messages.games[game].howToPlay,
      ...GAMES[game].moreHelp(messages),
    ].join('\n  '),
  )
  console.log(`\n${sections.join('\n\n')}`)
}

function addGames(program: Command, { resources }: Installation): void {
  for (const game of GAME_NAMES) {
    const { withRuleFlags, addPlay } = GAMES[game]
    addPlay(withRuleFlags(program.command(game)), resources)
      .addOption(language('ko'))
      .on('afterHelp', () => void printRules(game))
  }
}

function addHistory(program: Command, installation: Installation): void {
  withDataFlags(program.command('stats').description('print your statistics'))
    .addOption(new Option('--game <game>', 'only this game').choices(GAME_NAMES))
    .addOption(new Option('--mode <mode>', 'only this mode').choices(MODES))
    .addOption(
      new Option('--source <source>', 'another game’s instead').choices(SOURCES).conflicts(['game', 'mode']),
    )
    .option('--date <day>', 'as seen on this day (default: today)', day)
    .option('--json', 'print JSON')
    .action(async (flags) => (await import('./history')).runStats(flags))
  withDataFlags(program.command('standings').description('print a month’s table of you and your friends'))
    .addOption(
      new Option('--source <source>', 'the game')
        .choices(TABLE_SOURCES.map(({ id }) => id))
        .default(SOURCES[0]),
    )
    .option('--month <month>', 'as 2026-06 (default: this one)', month)
    .option('--json', 'print JSON')
    .action(async (flags) => (await import('./standings')).runStandings(flags, installation.resources))
  withDataFlags(
    program.command('export <file>').description('write a backup, or a spreadsheet if the file ends in .csv'),
  ).action(async (file, flags) => (await import('./history')).runExport(file, flags))
  withDataFlags(
    withEncodingFlag(program.command('import [file]')).description(
      'merge in a JSON backup, or another game’s share texts, chat export or totals',
    ),
  )
    .option('--me <name>', 'whose results to take from a chat')
    .option('--friends', 'keep the others’ results too, for `standings`')
    .option('--date <day>', 'the day that totals stand at (default: their last win’s, or today)', day)
    .option('--replace', 'replace different results, and totals with more games')
    .addOption(
      new Option('--undo', 'take back the last import of results or totals').conflicts([
        'replace',
        'friends',
      ]),
    )
    .action(async (file, flags, command: Command) => {
      if (!file === !flags.undo) command.error('error: give either a file or --undo')
      if (flags.undo) return (await import('./other-results')).runUndoImport(flags)
      await (await import('./history')).runImport(file, flags)
    })
  withDataFlags(program.command('sync <folder>').description('make one exchange with a shared folder'))
    .option('--join', 'merge a history there that isn’t known to be this player’s')
    .action(async (folder, flags) => (await import('./history')).runSync(folder, flags))
  program
    .command('serve')
    .description('serve the screens to a browser on this computer, and print their address')
    .option('--port <n>', 'the port to listen on (default: any free one)', integerFrom(0, 65535))
    .option('--data <dir>', 'the data folder (default: the desktop app’s)')
    .action(async (flags) => (await import('./serve')).runServe(flags, installation))
}

/** Gives the exit status. */
export async function run(argv: string[], installation: Installation): Promise<number> {
  const program = new Command('full-count').description(description).version(version).exitOverride()
  for (const add of [addGames, addCoach, addHistory]) add(program, installation)
  try {
    await program.parseAsync(argv)
    return 0
  } catch (error) {
    // Commander has already printed its own message.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_CALL
    console.error(error instanceof Error ? error.message : error)
    return error instanceof Failure ? error.status : BAD_INPUT
  }
}
