import { STRICTNESSES, strictnessOf } from '../clues/strictness'
import { seriesOf, variantOf } from '../games'
import type { Half } from './half'
import type { Play } from './play'

/* What becomes of a play that was on two computers, and which of two plays of one puzzle counts. */

type Rank = (number | string)[]

/** What a second way adds to its play's id. */
const SECOND_WAY = /~[\w-]{8}$/
const LONGEST_STEM = 190

function compareRanks(a: Rank, b: Rank): number {
  const index = a.findIndex((value, place) => value !== b[place])
  if (index < 0) return 0
  return a[index] < b[index] ? -1 : 1
}

function timeOf(moment: string | undefined): number {
  return moment ? Date.parse(moment) : Infinity
}

/** A secret that dodges moves as its play goes on, so it doesn't tell plays apart. */
function fixedSecret({ rules, secret }: Play): string {
  return variantOf(rules).dodges ? '' : secret
}

function puzzleOf(play: Play): string {
  const { rules, day, duel } = play
  return JSON.stringify([seriesOf(rules), fixedSecret(play), day, duel?.rival, duel?.half.secret])
}

function movesIn({ guesses, answers = [], gaveUp }: Half): string[][] {
  return [guesses, answers.map(({ strikes, balls }) => `${strikes} ${balls}`), gaveUp ? ['gave up'] : []]
}

function movesOf(play: Play): string[][] {
  return [...movesIn(play), ...movesIn(play.duel?.half ?? { guesses: [] })]
}

/**
 * Whether every move of `other` is in `play`. A finished play is never continued. Correcting an answer takes a duel
 * back on purpose, so the copy with more corrections has all that still stands.
 */
export function hasMovesOf(play: Play, other: Play): boolean {
  const corrected = (play.duel?.corrections ?? 0) - (other.duel?.corrections ?? 0)
  if (corrected !== 0) return corrected > 0
  const moves = movesOf(play)
  const isBegunBy = (theirs: string[], at: number): boolean =>
    theirs.every((move, turn) => move === moves[at][turn]) &&
    (!other.finishedAt || theirs.length === moves[at].length)
  return puzzleOf(play) === puzzleOf(other) && movesOf(other).every(isBegunBy)
}

function precedenceOf(play: Play): Rank {
  const { finishedAt, leftOutChanges = 0, leftOut, hints = 0, rules, notes, duel } = play
  const noted = JSON.stringify([notes, duel?.half.notes]).length
  const choices = [leftOutChanges, Number(leftOut ?? false), movesOf(play).flat().length, hints]
  return [
    timeOf(finishedAt),
    ...choices.map((more) => -more),
    STRICTNESSES.indexOf(strictnessOf(rules)),
    -noted,
  ]
}

/** Of two copies of one play: the one finished first, and then the one that more was done to. */
export function goesBefore(copy: Play, other: Play): boolean {
  return compareRanks(precedenceOf(copy), precedenceOf(other)) < 0
}

/** What the ids of a play and of its second ways begin with. */
export function stemOf(id: string): string {
  return id.replace(SECOND_WAY, '').slice(0, LONGEST_STEM)
}

export function idOfSecondWay(id: string, tag: string): string {
  return `${stemOf(id)}~${tag}`
}

/** Of the plays that share this, one counts: they are one daily, or one play that went several ways. */
export function contestOf(play: Play): string {
  return JSON.stringify([seriesOf(play.rules), play.day ?? [stemOf(play.id), fixedSecret(play)]])
}

function claimOf({ startedAt, finishedAt, id }: Play): Rank {
  return [finishedAt ? 0 : 1, timeOf(startedAt), timeOf(finishedAt), id]
}

/** Finished before unfinished, then the one begun first, then the one finished first, then the lower id. */
export function countedPlay(plays: readonly Play[]): Play | undefined {
  return [...plays].sort((a, b) => compareRanks(claimOf(a), claimOf(b)))[0]
}
