import { randomInt, randomUUID } from 'node:crypto'
import { FIRST_ARCHIVE_DAY, type Day } from '../domain/days'
import type { Stock } from '../domain/games/contract'
import { modeOn, setStrictness, type Move } from '../domain/play/moves'
import { newPlay, outcomeOf, type Play, type Puzzle } from '../domain/play/play'
import { seriesOf, type GameName, type Rules } from '../domain/games'
import { strictnessOf } from '../domain/clues/strictness'
import { dailySecret, practiceSecret } from '../domain/play/selector'
import type { Clock } from './clock'
import type { WordLists } from './word-lists'
import type { StoreConnection } from './store/connection'
import { findDaily, findPlay, recentPlays, savePlay, unfinishedPlays } from './store/plays'
import { recall, remember } from './store/settings'
import { orThrow, ProblemError } from './problem-error'

/** Finds or deals the play for a board, and makes moves on it. */
export class Plays {
  /** Plays that have only been looked at, by board. They reach the log with their first change. */
  private readonly untouched = new Map<string, Play>()

  constructor(
    private readonly connection: StoreConnection,
    private readonly wordLists: WordLists,
    private readonly clock: Clock,
  ) {}

  stock(rules: Rules): Stock {
    const stock = this.wordLists.stock(rules)
    if (!stock) throw new ProblemError({ code: 'listGone' })
    return stock
  }

  randomSecret(rules: Rules): string {
    const recent = recentPlays(this.connection.store, seriesOf(rules)).map(({ secret }) => secret)
    return practiceSecret(this.stock(rules).answers, recent, randomInt)
  }

  private deal(wanted: Omit<Puzzle, 'secret'>, pickSecret: () => string): Play {
    const board = `${seriesOf(wanted.rules)} ${wanted.day}`
    const { id, secret } = this.untouched.get(board) ?? { id: randomUUID(), secret: pickSecret() }
    const play = newPlay(id, { ...wanted, secret })
    this.untouched.set(board, play)
    return play
  }

  /** The chosen strictness applies until the first guess. */
  private resume(play: Play, rules: Rules): Play {
    if (play.guesses.length > 0 || strictnessOf(play.rules) === strictnessOf(rules)) return play
    return this.move(play.id, (stored) => setStrictness(stored, strictnessOf(rules)))
  }

  /** A daily that is too late shows as an archive play before the next guess makes it one. */
  private asOfToday(play: Play): Play {
    return outcomeOf(play) ? play : { ...play, mode: modeOn(play, this.clock.today()) }
  }

  daily(rules: Rules, day: Day = this.clock.today()): Play {
    const stored = findDaily(this.connection.store, seriesOf(rules), day)
    if (stored) return this.asOfToday(this.resume(stored, rules))
    const [today, { dailies }] = [this.clock.today(), this.stock(rules)]
    if (!dailies || day > today || (day < today && day < FIRST_ARCHIVE_DAY))
      throw new ProblemError({ code: 'noSuchDay' })
    return this.deal({ rules, day, mode: day < today ? 'archive' : 'daily' }, () => dailySecret(dailies, day))
  }

  practice(rules: Rules): Play {
    const [stored] = unfinishedPlays(this.connection.store, 'practice', seriesOf(rules))
    if (stored) return this.resume(stored, rules)
    // The list may have been deleted since its board was dealt.
    this.stock(rules)
    return this.deal({ rules, mode: 'practice' }, () => this.randomSecret(rules))
  }

  /** The game's latest play, if it is unfinished. A daily whose day has passed waits in the archive instead. */
  leftOpen(game: GameName): Play | undefined {
    const id = recall(this.connection.store, 'latest')?.[game]
    const play = id === undefined ? undefined : findPlay(this.connection.store, id)
    const outdated = play?.mode === 'daily' && play.day !== this.clock.today()
    return play && !outcomeOf(play) && !outdated ? play : undefined
  }

  find(id: string): Play {
    const { store } = this.connection
    const play = findPlay(store, id) ?? [...this.untouched.values()].find((dealt) => dealt.id === id)
    if (!play) throw new ProblemError({ code: 'noSuchPlay' })
    // An import or another window may have begun this daily since it was dealt.
    const begun = play.day && play.guesses.length === 0 && findDaily(store, seriesOf(play.rules), play.day)
    return this.asOfToday(begun || play)
  }

  /** The play is on the disk before anyone hears of the move. */
  move(id: string, step: (play: Play) => Move): Play {
    return this.commit(() => orThrow(step(this.find(id))))
  }

  commit(make: () => Play): Play {
    const { store } = this.connection
    const play = store.write(() => {
      const made = make()
      const { game } = made.rules
      savePlay(store, made)
      remember(store, 'latest', { ...recall(store, 'latest'), game, [game]: made.id })
      return made
    })
    for (const [board, { id }] of this.untouched) if (id === play.id) this.untouched.delete(board)
    return play
  }
}
