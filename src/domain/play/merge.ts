import { turnsIn } from './half'
import { outcomeOf, type Play } from './play'
import { seriesOf } from '../games'
import { STRICTNESSES, strictnessOf } from '../clues/strictness'

type Rank = (number | string)[]

function compareRanks(a: Rank, b: Rank): number {
  const index = a.findIndex((value, place) => value !== b[place])
  if (index < 0) return 0
  return a[index] < b[index] ? -1 : 1
}

function factsOf({ finishedAt, startedAt, guesses, secret, mode, day, rules, duel }: Play): string {
  const { rival, half } = duel ?? {}
  const answers = half?.answers?.map(({ strikes, balls }) => [strikes, balls])
  const otherHalf = [
    rival?.kind === 'person' ? rival.name : rival?.level,
    half?.secret,
    half?.guesses,
    answers,
  ]
  return JSON.stringify([finishedAt, startedAt, guesses, secret, mode, day, seriesOf(rules), otherHalf])
}

/**
 * A correction shortens a duel and can reopen it, so it comes first. The rank ends in the play's own facts,
 * so that two computers choose alike whichever imports first.
 */
function progressOf(play: Play): Rank {
  const { rules, guesses, duel, hints = 0, leftOutChanges = 0 } = play
  const rivalsSteps = duel ? duel.half.guesses.length + turnsIn(duel.half) : 0
  const relaxed = -STRICTNESSES.indexOf(strictnessOf(rules))
  const choices = [duel?.corrections ?? 0, outcomeOf(play) ? 1 : 0, leftOutChanges, play.leftOut ? 1 : 0]
  return [...choices, guesses.length, rivalsSteps, hints, relaxed, factsOf(play)]
}

/** Of two copies of one play, the one further along is kept. */
export function isFurtherAlong(copy: Play, kept: Play): boolean {
  return compareRanks(progressOf(copy), progressOf(kept)) > 0
}

function claimOf(play: Play): Rank {
  return [outcomeOf(play) ? 0 : 1, play.startedAt ? Date.parse(play.startedAt) : Infinity, play.id]
}

/** Of the plays of one daily, one counts: finished before unfinished, then the one begun first, then the lower id. */
export function countedPlay(plays: readonly Play[]): Play | undefined {
  return [...plays].sort((a, b) => compareRanks(claimOf(a), claimOf(b)))[0]
}
