import type { ReviewView } from '../bridge/calls/analysis'
import { coachWonIn } from '../domain/coach/progress'
import type { Judgement } from '../domain/coach/types'
import type { Messages } from '.'
import { inCapitalsOf } from './describe'
import { slowness } from './numbers'
import { capitals, sentences } from './wording'

/* What the coach says of a guess and of a game, in the window and in the terminal. */

/** A smaller chance of losing would show as 1%, and overstate it. */
export const LEAST_RISK = 0.005

/** A risk that the coach's guess runs too is mentioned only from here on. */
const LEAST_SHARED_RISK = 0.05

/** Lessons that name the better guess and say all that there is to say. */
const WHOLE = ['missedCertainWin', 'missedLikeliest']

function reproach({ coach }: Messages, judgement: Judgement, shown: (word: string) => string): string {
  const { better, risk, lessons } = judgement
  if (!better || lessons.some(({ code }) => WHOLE.includes(code))) return ''
  if (better.isSafer) return coach.risk(risk, shown(better.guess), better.risk)
  return slowness(better.extraGuesses) ? coach.cost(better.extraGuesses, shown(better.guess)) : ''
}

function approval({ coach }: Messages, judgement: Judgement, shown: (word: string) => string): string {
  const { guess, best, verdict, great, lessons } = judgement
  if (best === null || lessons.some(({ code }) => ['beatCoach', 'foundRareWord'].includes(code))) return ''
  if (best === guess) return coach.sameAsCoach
  if (verdict === 'best') return coach.asGoodAs(shown(best))
  return great ? coach.aheadOfPar : coach.sound
}

export function verdictOf(
  { coach }: Messages,
  { verdict, great }: Pick<Judgement, 'verdict' | 'great'>,
): string {
  return great ? coach.great : coach.verdict[verdict]
}

/** `headline` says how the guess stands, and `why` the reasons. Either may be empty. */
export function remarksOn(
  messages: Messages,
  judgement: Judgement,
  language: string | undefined,
): { headline: string; why: string } {
  const { better, skill, risk, bestRisk, lessons } = judgement
  const shown = (word: string): string => capitals(word, language)
  const headline = skill === null ? '' : (better ? reproach : approval)(messages, judgement, shown)
  const isShared =
    skill !== null &&
    !better &&
    lessons.length === 0 &&
    bestRisk >= LEAST_SHARED_RISK &&
    risk - bestRisk < LEAST_RISK
  const isRough = judgement.isEstimate && (better || isShared)
  const why = lessons.map((lesson) => messages.coach.lesson(inCapitalsOf(language, lesson)))
  return {
    headline,
    why: sentences(...why, isShared && messages.coach.sharedRisk(risk), isRough && messages.coach.estimate),
  }
}

/** For a win in `turns` guesses, where a fair player needs `usual`. */
export function praiseFor({ result }: Messages, turns: number, usual: number, limit: number | null): string {
  if (turns === 1) return result.praise.first
  if (turns === limit) return result.praise.last
  if (turns < usual) return result.praise.quick
  return turns <= usual + 1 ? result.praise.fair : result.praise.long
}

/** "You 4, coach 4". `turns` is `null` for a loss. Empty where the coach can't find the secret. */
export function scoreLine(
  { coach }: Messages,
  turns: number | null,
  coachGuesses: number | null,
  limit: number | null,
): string {
  if (coachGuesses === null) return ''
  return coach.score(turns, coachWonIn(coachGuesses, limit))
}

/** How a game went, in a sentence or two. `guesses` are as they are shown. */
export function summaryOf({ coach }: Messages, review: ReviewView, guesses: readonly string[]): string {
  const { turningPoint, highlight, verdicts, greats, isWon, rareAnswer } = review
  const course = (): string => {
    if (turningPoint === null && highlight === null) return isWon ? coach.firstTry : coach.nothingToJudge
    const turn = turningPoint ?? highlight ?? 0
    if (turningPoint === null) return coach.noSlip(guesses[turn], greats.includes(turn), isWon)
    if (isWon && turn === verdicts.length - 1) return coach.wonAgainstOdds(guesses[turn])
    return coach.turnedAt(turn + 1, guesses[turn], verdicts[turn])
  }
  return sentences(course(), rareAnswer && coach.rareAnswer)
}

/** For a beginner: one true and kind thing. It names the latest sound guess between the opening and the win. */
export function kindWordOn(
  { coach }: Messages,
  { verdicts, isWon }: ReviewView,
  guesses: readonly string[],
): string {
  if (isWon && guesses.length === 1) return coach.firstTry
  const turn = verdicts.findLastIndex(
    (verdict, at) => ['best', 'good'].includes(verdict) && at > 0 && !(isWon && at === guesses.length - 1),
  )
  return coach.kindWord(isWon, guesses[turn])
}
