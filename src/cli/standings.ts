import type { CoachLine, TableView } from '../bridge/calls/friends'
import { coachGuesses, poolOf } from '../domain/coach'
import { monthOf, type Month } from '../domain/days'
import type { TableSource } from '../domain/friends/sources'
import type { Play } from '../domain/play/play'
import { MESSAGES, type Messages } from '../messages'
import { personName, sharedLines, tableTitle } from '../messages/table'
import { Clock } from '../services/clock'
import { Company } from '../services/friends/company'
import { coachLineOf, finishedDailies, sourceNamed, tableOf } from '../services/friends/tables'
import { WordLists } from '../services/word-lists'
import { homeOf, withHistory, type DataFlags } from './with-history'

type StandingsFlags = DataFlags & { source: string; month?: Month; json?: boolean }

function coachLine(plays: Play[], { rules, limit }: TableSource, resources: string): CoachLine | null {
  const stock = rules && plays.length > 0 ? new WordLists(resources).stock(rules) : undefined
  if (!stock) return null
  const pool = poolOf(stock)
  const needed = plays.map((play) => [play, coachGuesses({ rules: play.rules, pool }, play.secret)] as const)
  return coachLineOf(new Map(needed), limit)
}

function asJson({ source, month, lines }: TableView, coach: CoachLine | null, messages: Messages): string {
  const people = lines.map((line) => {
    const { me, name, played, average, daysWon, rank, against } = line
    return {
      name: name ?? personName(messages, line),
      me,
      played,
      average,
      daysWon,
      rank,
      headToHead: me ? null : against,
    }
  })
  const coachs = coach && { played: coach.played, average: coach.average, headToHead: coach.against }
  return JSON.stringify({ source: source.id, month, people, coach: coachs })
}

/** The name comes last, since a terminal draws Korean letters twice as wide. */
function asText(table: TableView, coach: CoachLine | null, messages: Messages): string {
  const { friends } = messages
  const { lines } = sharedLines(messages, table, coach, Infinity)
  const rows = lines.map(({ rank, name, played, average, daysWon }) =>
    [
      String(rank ?? '–').padStart(3),
      average.padStart(5),
      `${name} (${friends.figures(played, daysWon)})`,
    ].join('  '),
  )
  const latest = table.months.slice(0, 1).map(friends.latestMonth)
  return [tableTitle(messages, table), ...(rows.length > 0 ? rows : [friends.nobody, ...latest])].join('\n')
}

export function runStandings(flags: StandingsFlags, resources: string): void {
  const [messages, source, today] = [MESSAGES[flags.lang], sourceNamed(flags.source), new Clock().today()]
  const month = flags.month ?? monthOf(today)
  const { table, plays } = withHistory(flags, 'read', (store, folder) => ({
    table: Company.at({ home: homeOf(flags), folder, store }, (company) =>
      tableOf(company, source, today, month),
    ),
    plays: finishedDailies(store, source, month),
  }))
  for (const player of table.unread) console.error(messages.friends.unread(messages.players.nameOf(player)))
  console.log((flags.json ? asJson : asText)(table, coachLine(plays, source, resources), messages))
}
