import { STRICTNESSES } from '../../src/domain/clues/strictness'
import type { Setting } from '../../src/domain/coach'
import { DIGIT_COUNTS } from '../../src/domain/games/baseball/rules'
import { BUNDLED_LISTS } from '../../src/domain/lists/bundled'
import { bundledStock, settingOf, wordRules } from '../../src/testing/coach'

/** How far the search goes at one turn of a book. */
export interface Depth {
  width: number
  /** In milliseconds' worth of work. */
  work?: number
}

export interface BookedGame {
  setting: Setting
  /** For each turn that the book covers. */
  depths: Depth[]
}

const PROOF = { width: Infinity }

const BASEBALL_DEPTHS = {
  3: [PROOF, PROOF],
  4: [100, 100, 100].map((width) => ({ width })),
  5: [{ width: 3 }, { width: 3 }],
}

/** `full-count coach` reasons from the answers by default. The Korean ones are few enough for a proof. */
const ANSWER_DEPTHS = { en: [{ width: 100 }, PROOF], ko: [PROOF, PROOF] }

const FAMILIAR_DEPTHS = [
  { width: 40, work: 6000 },
  { ...PROOF, work: 200 },
]

/** The list's answers, as the secrets and as all that the coach may advise. */
export function answerSettings(list: string): Setting[] {
  const { answers } = bundledStock(wordRules(list))
  const pool = { secrets: answers, advisable: answers }
  return STRICTNESSES.map((strictness) => ({ rules: wordRules(list, strictness), pool }))
}

export function familiarSettings(list: string): Setting[] {
  return STRICTNESSES.map((strictness) => settingOf(wordRules(list, strictness)))
}

/** Nine innings share the book of the game with no limit, whose strategy ends sooner. */
export function bookedGames(): BookedGame[] {
  const baseball = DIGIT_COUNTS.flatMap((digits) =>
    [false, true].map((zero) => ({
      setting: settingOf({ game: 'baseball', digits, zero, innings: null }),
      depths: BASEBALL_DEPTHS[digits],
    })),
  )
  const answers = Object.entries(ANSWER_DEPTHS).flatMap(([list, depths]) =>
    answerSettings(list).map((setting) => ({ setting, depths })),
  )
  const familiar = BUNDLED_LISTS.flatMap(familiarSettings).map((setting) => ({
    setting,
    depths: FAMILIAR_DEPTHS,
  }))
  return [...baseball, ...answers, ...familiar]
}
