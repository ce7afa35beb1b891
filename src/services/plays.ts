import { randomInt, randomUUID } from 'node:crypto'
import * as v from 'valibot'
import { Game } from '../bridge/schemas'
import { FIRST_ARCHIVE_DAY, type Day } from '../domain/days'
import type { Stock } from '../domain/games/contract'
import { modeOn, setStrictness } from '../domain/play/moves'
import { newPlay, outcomeOf, type Play, type Puzzle } from '../domain/play/play'
import { gameOf, seriesOf, variantOf, type GameName, type Rules } from '../domain/games'
import { asOneSecret, secretsIn } from '../domain/clues/boards'
import { strictnessOf } from '../domain/clues/strictness'
import { dailySecret, practiceSecrets } from '../domain/play/selector'
import { tidyFor } from '../domain/lists/word-list'
import type { Clock } from './clock'
import type { WordLists } from './word-lists'
import type { StoreConnection } from './store/connection'
import { findDaily, findPlay, recentPlays, savePlay, unfinishedPlays } from './store/plays'
import { readState, writeState, type State } from './store/state'
import { orThrow, ProblemError } from './problem-error'

/** The game of the latest move on this computer, and each game's play that had its latest. */
export const LATEST: State<{ game: GameName } & Partial<Record<GameName, string>>> = {
  name: 'latest',
  schema: v.objectWithRest({ game: Game }, v.string()),
}

/** Finds, deals and saves plays. */
export class Plays {
  /** The latest play dealt for each series and day. It reaches the log with its first change. */
  private readonly dealt = new Map<string, { play: Play; saved?: true }>()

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
    const recent = recentPlays(this.connection.store, seriesOf(rules)).flatMap(({ secret }) =>
      secretsIn(secret),
    )
    const secret = practiceSecrets(this.stock(rules).practice, variantOf(rules).boards, recent, randomInt)
    if (secret === undefined) throw new ProblemError({ code: 'tooFewWords' })
    return secret
  }

  /** For when a list has changed, and with it the secrets of its untouched boards. */
  forgetDealt(list: string): void {
    for (const [board, { play }] of this.dealt)
      if ('list' in play.rules && play.rules.list === list) this.dealt.delete(board)
  }

  /** Looking at a board again shows the same play, until that has been saved. */
  private deal(wanted: Omit<Puzzle, 'secret'>, pickSecret: () => string): Play {
    const board = `${seriesOf(wanted.rules)} ${wanted.day}`
    const earlier = this.dealt.get(board)
    const { id, secret } =
      earlier && !earlier.saved ? earlier.play : { id: randomUUID(), secret: pickSecret() }
    const play = newPlay(id, { ...wanted, secret })
    this.dealt.set(board, { play })
    return play
  }

  private findDealt(id: string): { play: Play; saved?: true } | undefined {
    return [...this.dealt.values()].find(({ play }) => play.id === id)
  }

  /** The chosen strictness applies until the first guess. */
  private resume(play: Play, rules: Rules): Play {
    if (play.guesses.length > 0 || strictnessOf(play.rules) === strictnessOf(rules)) return play
    return this.save(orThrow(setStrictness(play, strictnessOf(rules))))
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
    const id = readState(this.connection.store, LATEST)?.[game]
    const play = id === undefined ? undefined : findPlay(this.connection.store, id)
    const outdated = play?.mode === 'daily' && play.day !== this.clock.today()
    return play && !outcomeOf(play) && !outdated ? play : undefined
  }

  find(id: string): Play {
    const { store } = this.connection
    const play = findPlay(store, id) ?? this.findDealt(id)?.play
    if (!play) throw new ProblemError({ code: 'noSuchPlay' })
    // An import or another window may have begun this daily since it was dealt.
    const begun = play.day && play.guesses.length === 0 && findDaily(store, seriesOf(play.rules), play.day)
    return this.asOfToday(begun || play)
  }

  save(play: Play): Play {
    const [{ store }, { game }] = [this.connection, play.rules]
    store.write(() => {
      savePlay(store, play)
      writeState(store, LATEST, { ...readState(store, LATEST), game, [game]: play.id })
    })
    // It stays among the dealt, since the commit may yet fail and the player try again.
    Object.assign(this.findDealt(play.id) ?? {}, { saved: true })
    return play
  }

  /** A chosen secret must be something that the other side could guess. */
  readSecret(rules: Rules, text: string): string {
    const stock = this.stock(rules)
    const secret = this.readAnySecret(rules, text)
    if (secretsIn(secret).every((one) => stock.lookUp(one))) return secret
    throw new ProblemError({ code: 'notInList', nounsOnly: stock.nounsOnly })
  }

  /** A word of the game's shape for each board, whether its list has them or not. */
  readAnySecret(rules: Rules, text: string): string {
    if (variantOf(rules).boards === 1) return this.readWord(rules, text)
    const secrets = secretsIn(orThrow(gameOf(rules).read(rules, tidyFor(this.stock(rules), text))))
    return asOneSecret(secrets.map((one) => this.readWord(rules, one)))
  }

  /** A word of the game's shape, whether its list has it or not. */
  readWord(rules: Rules, text: string): string {
    const stock = this.stock(rules)
    const word = orThrow(gameOf(rules).read(rules, tidyFor(stock, text), stock.answers[0]))
    return stock.lookUp(word) ?? word
  }
}
