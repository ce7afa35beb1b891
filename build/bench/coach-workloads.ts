import type { Clue } from '../../src/domain/clues/marks'
import { brokenClue, strictnessOf } from '../../src/domain/clues/strictness'
import { hint, poolOf, reviewTurn, topGuesses, type Setting } from '../../src/domain/coach'
import { fits } from '../../src/domain/games'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { BUNDLED_LISTS } from '../../src/domain/lists/bundled'
import { cluesOf } from '../../src/domain/play/play'
import type { Chance } from '../../src/domain/play/selector'
import { madeUpWords, settingOf, wordRules } from '../../src/testing/coach'
import { playThrough, type Player } from '../coach/play'
import { seededChance, timed } from './measure'

interface Workload {
  plays: number
  /** Only reviews, as when the history is gone through. */
  reviewsOnly?: boolean
  setting(): Setting
}

export interface Times {
  hints: number[]
  /** For each play, its turns. */
  reviews: number[][]
  topGuesses: number[]
}

function ownList(words: string[]): Setting {
  return { rules: wordRules('own'), pool: poolOf({ familiar: words, accepted: words }) }
}

export const HISTORY = 'a history of en'

export const WORKLOADS: Record<string, Workload> = {
  ...Object.fromEntries(
    BUNDLED_LISTS.map((list) => [
      list,
      { plays: list === 'en' ? 60 : 20, setting: () => settingOf(wordRules(list)) },
    ]),
  ),
  'en, hard': { plays: 20, setting: () => settingOf(wordRules('en', 'hard')) },
  'en, strict': { plays: 20, setting: () => settingOf(wordRules('en', 'strict')) },
  'classic baseball': { plays: 40, setting: () => settingOf(CLASSIC) },
  '4 digits with 0': { plays: 3, setting: () => settingOf({ ...CLASSIC, digits: 4, zero: true }) },
  '5 digits with 0': { plays: 2, setting: () => settingOf({ ...CLASSIC, digits: 5, zero: true }) },
  '500,000 words of 8 letters': { plays: 2, setting: () => ownList(madeUpWords(500_000, 8, 26)) },
  [HISTORY]: { plays: 1000, reviewsOnly: true, setting: () => settingOf(wordRules('en')) },
}

/** Opens with any familiar word, so that few answers come from a cache, and then heeds the clues on three turns of four. */
function casualPlayer({ rules, pool: { secrets } }: Setting, chance: Chance): Player {
  return (clues) => {
    const careless = chance(4) === 0
    for (let index = chance(secrets.length); ; index = (index + 1) % secrets.length) {
      const word = secrets[index]
      if (clues.some(({ guess }) => guess === word)) continue
      if (careless ? !brokenClue(strictnessOf(rules), clues, word) : fits(rules, word, clues)) return word
    }
  }
}

function casualPlays(setting: Setting, count: number, chance: Chance): Clue[][] {
  const { rules, pool } = setting
  const secret = (): string => pool.secrets[chance(pool.secrets.length)]
  return Array.from({ length: count }, () =>
    cluesOf(playThrough(rules, secret(), casualPlayer(setting, chance))),
  )
}

/** Reviews come first, while the process is cold. Hints get plays of their own, which nothing has seen. */
export function timesOf({ plays, reviewsOnly, setting: makeSetting }: Workload): Times {
  const [setting, chance] = [makeSetting(), seededChance()]
  const reviews = casualPlays(setting, plays, chance).map((clues) =>
    clues.map((_, turn) => timed(() => reviewTurn(setting, clues, turn))),
  )
  const games = casualPlays(setting, reviewsOnly ? 0 : plays, chance)
  const positions = games.flatMap((clues) =>
    clues.map((_, turn) => ({ ...setting, clues: clues.slice(0, turn) })),
  )
  const hints = positions.map((position) => timed(() => hint(position)))
  const some = positions.slice(0, Math.ceil(positions.length / 3))
  return { reviews, hints, topGuesses: some.map((position) => timed(() => topGuesses(position))) }
}
