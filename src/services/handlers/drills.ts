import type { DRILL_CALLS, DrillView, MarkingView, RowsView } from '../../bridge/calls/drills'
import { spell } from '../../domain/clues/spelling'
import { keyMarks } from '../../domain/clues/strictness'
import { returnOf } from '../../domain/coach/drills/attempts'
import {
  choicesOf,
  cluesOf,
  DRILLS_A_GAME,
  turnsLeft,
  type Drill,
  type Played,
} from '../../domain/coach/drills/drill'
import { whyNot } from '../../domain/coach/reasons/rows'
import { JUDGE_VERSION } from '../../domain/coach/types'
import type { Day } from '../../domain/days'
import { GAME_NAMES, gameOf, type Rules } from '../../domain/games'
import type { Stock } from '../../domain/games/contract'
import { freshGuess } from '../../domain/play/moves'
import { tidyFor } from '../../domain/lists/word-list'
import { CoachClient } from '../coach/coach-client'
import { findReviewable, hasCoach, keepReview, keptAndDue } from '../coach/review-cache'
import type { Context } from '../context'
import { drillFacts, newestSlips, seriesFacts, type Source } from '../drills/facts'
import { ATTEMPTS, SET_NAMES, SETS, type SetEntry } from '../drills/stored'
import { orThrow, ProblemError } from '../problem-error'
import { findRecord, recordsOf, saveRecord } from '../store/records'
import { findReview, latestReviewable } from '../store/reviews'
import { readState, writeState } from '../store/state'
import type { Handlers } from '.'

const IDLE_MS = 90_000

function rowsView(played: Played, { keys, language }: Stock): RowsView {
  const clues = cluesOf(played)
  return {
    rules: played.rules,
    feedback: gameOf(played.rules).feedback,
    clues,
    length: spell(played.secret).length,
    keys,
    keyMarks: keyMarks(clues),
    language,
  }
}

function drillView(
  { id, drill, origin, day, candidates, remaining }: SetEntry,
  stock: Stock,
  right?: boolean,
): DrillView {
  const { kind, tile } = drill
  const choices = kind === 'deduce' ? choicesOf(drill) : []
  return {
    ...rowsView(drill, stock),
    id,
    kind,
    tile,
    origin,
    day,
    choices,
    candidates,
    remaining,
    relabelled: gameOf(drill.rules).search.symmetric,
    turnsLeft: turnsLeft(drill),
    right,
  }
}

export function drillHandlers(context: Context): Handlers<typeof DRILL_CALLS> {
  const { connection, wordLists, plays, clock } = context
  // A thread of their own, since the other is ended whenever a hint or an analysis is cancelled.
  const coach = new CoachClient(context, { idleMs: IDLE_MS })

  function gather<Facts>(today: Day, facts: (source: Source) => Facts): Promise<Facts> {
    return context.retry(() => facts({ store: connection.store, wordLists, today }))
  }

  async function lessonSecret(rules: Rules): Promise<string | undefined> {
    const series = await gather(clock.today(), (source) => seriesFacts(source, rules))
    return series && coach.run('lessonSecret', series)
  }

  function dailyEntries(day: string): SetEntry[] | undefined {
    const set = readState(connection.store, SETS, 'daily')
    return set?.day === day ? set.entries : undefined
  }

  /** Until its first drill is answered, a set is made again for each newer slip. */
  function settledEntries(day: string): SetEntry[] | undefined {
    const { store } = connection
    const entries = dailyEntries(day)
    const isBegun = entries?.some(({ id }) => findRecord(store, ATTEMPTS, id))
    return entries && (isBegun || readState(store, SETS, 'daily')?.slips === newestSlips(store))
      ? entries
      : undefined
  }

  /** The player may have left a result before its review was made. */
  async function reviewLatest(): Promise<void> {
    const due = await context.retry(() => {
      const { store } = connection
      const ids = [
        ...latestReviewable(store, DRILLS_A_GAME).map(({ id }) => id),
        ...keptAndDue(store).slice(0, DRILLS_A_GAME),
      ]
      return ids.flatMap((id) =>
        findReview(store, id, JUDGE_VERSION) ? [] : (findReviewable(store, id) ?? []),
      )
    })
    for (const game of due.filter((game) => hasCoach(wordLists, game))) {
      const made = await coach.ask('review', game, game.secret)
      await context.commit(() => keepReview(connection.store, { game, ...made }))
    }
  }

  /** A drill goes with its list. */
  function viewsOf(entries: readonly SetEntry[]): DrillView[] {
    return entries.flatMap((entry) => {
      const stock = wordLists.stock(entry.drill.rules)
      return stock ? [drillView(entry, stock, findRecord(connection.store, ATTEMPTS, entry.id)?.right)] : []
    })
  }

  function findEntry(id: string): SetEntry {
    const entries = SET_NAMES.flatMap((name) => readState(connection.store, SETS, name)?.entries ?? [])
    const entry = entries.find((other) => other.id === id)
    if (!entry) throw new ProblemError({ code: 'noSuchDrill' })
    return entry
  }

  /** What a game would refuse is refused here too, and is no attempt. */
  function withGuess({ rules, secret, guesses }: Played, text: string): Played {
    const [stock, play] = [plays.stock(rules), { id: '', mode: 'practice' as const, rules, secret, guesses }]
    return {
      rules,
      secret,
      guesses: [...orThrow(freshGuess(play, tidyFor(stock, text), stock, clock.now())).guesses],
    }
  }

  function readAnswer(drill: Drill, text: string | null): string | null {
    if (text === null) return null
    if (drill.kind !== 'deduce') return withGuess(drill, text).guesses[drill.guesses.length]
    if (!choicesOf(drill).includes(text)) throw new ProblemError({ code: 'badCall' })
    return text
  }

  async function answerDrill({
    id,
    answer: text,
  }: {
    id: string
    answer: string | null
  }): Promise<MarkingView> {
    const { drill, card } = await context.retry(() => findEntry(id))
    const earlier = await context.retry(() => findRecord(connection.store, ATTEMPTS, id))
    const answer = earlier ? earlier.answer : readAnswer(drill, text)
    const marking = await coach.ask('mark', { rules: drill.rules }, drill, answer)
    const kept = await context.commit(() => {
      const attempt = findRecord(connection.store, ATTEMPTS, id) ?? {
        id,
        card,
        at: clock.now(),
        ...drill,
        answer,
        right: marking.right,
      }
      saveRecord(connection.store, ATTEMPTS, attempt)
      return attempt
    })
    // Another answer may have overtaken this one.
    if (kept.answer !== answer) return answerDrill({ id, answer: null })
    const due = await context.retry(() => returnOf(recordsOf(connection.store, ATTEMPTS), card))
    return { ...marking, answer, right: kept.right, due }
  }

  return {
    answerDrill,
    drillsToday() {
      const entries = dailyEntries(clock.today())
      const done = entries?.filter(({ id }) => findRecord(connection.store, ATTEMPTS, id)).length ?? 0
      return { done, total: entries?.length ?? GAME_NAMES.length * DRILLS_A_GAME }
    },
    async dailyDrills({ language }) {
      const day = clock.today()
      await reviewLatest()
      const stored = await context.retry(() => settledEntries(day))
      if (stored) return context.retry(() => viewsOf(stored))
      const { facts, slips } = await gather(day, (source) => ({
        facts: GAME_NAMES.map((game) => drillFacts(source, { game, language })),
        slips: newestSlips(source.store),
      }))
      const made = await coach.run('dailySet', facts)
      return context.commit(() => {
        const settled = settledEntries(day)
        if (!settled) writeState(connection.store, SETS, { day, entries: made, slips }, 'daily')
        return viewsOf(settled ?? made)
      })
    },
    async extraDrills(wish) {
      const day = clock.today()
      const entries = await coach.run(
        'extraSet',
        await gather(day, (source) => drillFacts(source, wish)),
        wish.habit,
      )
      return context.commit(() => {
        writeState(connection.store, SETS, { day, entries }, 'extra')
        return viewsOf(entries)
      })
    },
    drillRecord() {
      const attempts = recordsOf(connection.store, ATTEMPTS)
      const missed = attempts.filter(({ right }) => !right)
      return {
        tried: attempts.length,
        right: attempts.length - missed.length,
        returning: new Set(missed.map(({ card }) => card)).size,
      }
    },
    async lesson({ rules, guesses, ...input }) {
      const stock = await context.retry(() => plays.stock(rules))
      const secret = input.secret ? plays.readSecret(rules, input.secret) : await lessonSecret(rules)
      if (!secret) throw new ProblemError({ code: 'noLesson' })
      const played = guesses.reduce(withGuess, { rules, secret, guesses: [] })
      const [clues, latest] = [cluesOf(played).slice(0, -1), played.guesses.at(-1)]
      const broken = latest === undefined ? undefined : whyNot({ rules, clues }, latest)
      return {
        ...rowsView(played, stock),
        secret,
        broken,
        guidance: await coach.ask('guidance', { rules }, played),
      }
    },
  }
}
