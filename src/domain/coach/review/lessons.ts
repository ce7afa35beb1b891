import type { Count } from '../../clues/marks'
import { countOf, spell } from '../../clues/spelling'
import { fits, gameOf } from '../../games'
import { groupsIn, wordsOf } from '../position/candidates'
import { encodeWord, massOf } from '../position/pool'
import { massesOf, remainingIn, situationOf, vettedIn, widestSituation } from '../position/situation'
import { holds, type TileFact } from '../reasons/reason'
import { shownBy } from '../reasons/rows'
import type { Better, Group, Judgement, Lesson, Test } from '../types'
import { beside, CLEAR, type Turn } from './comparison'
import { isFindableWord, parWords } from './par'
import { unlikelinessOf } from './verdict'

/* Why a guess was a slip or great, in terms that a player can check against the candidates. */

/** A guess beside a better one, and the tiles of each candidate. */
interface Choice extends Turn {
  better: string
  words: string[][]
  weights: number[]
}

/** Only five digits and an own list have more candidates. Nothing is counted among so many. */
const MOST_COUNTED = 10_000

/** So many words can be taken in at a glance. */
const MOST_LISTED = 5

/** A test is worth making if the rarer of its answers has this share, and next to idle below the other. */
const SHARE = { worthwhile: 0.15, idle: 0.06 }
const MOST_TESTS = 3

function choiceOf(turn: Turn, better: string): Choice {
  const vetted = vettedIn(turn.hinted)
  const counted = vetted.length > MOST_COUNTED ? [] : vetted
  const weights = Array.from(counted, (id) => turn.hinted.pool.weights[id])
  return { ...turn, better, words: wordsOf(turn.hinted, counted).map(spell), weights }
}

const hasMarks = ({ position }: Turn): boolean => gameOf(position.rules).feedback === 'marks'
const having = ({ words }: Choice, tile: string): number => words.filter((word) => word.includes(tile)).length

/** A fact that a row shows and the guess goes against, though the better one doesn't. */
function overlooked(
  { position, guess, better }: Choice,
  kind: TileFact['is'],
): { tile: string; row: number } | undefined {
  const shown = shownBy(position.clues).flatMap(({ facts, rows: [row] }) =>
    facts.flatMap((fact) => (fact.is === kind ? [{ fact, tile: fact.tile, row }] : [])),
  )
  const against = (word: string): typeof shown => shown.filter(({ fact }) => !holds(fact, spell(word)))
  const [first] = against(better).length < against(guess).length ? against(guess) : []
  return first && { tile: first.tile, row: first.row }
}

function forgottenClue(choice: Choice): Lesson | undefined {
  const [absent, misplaced] = [overlooked(choice, 'out'), overlooked(choice, 'notAt')]
  if (absent) return { code: 'reusedAbsentTile', ...absent }
  return misplaced && { code: 'samePlace', ...misplaced }
}

/** Why the guess could not have won. */
function ruledOut(choice: Choice): Lesson {
  const { rules, clues } = choice.position
  const row = clues.findIndex((clue) => !fits(rules, choice.guess, [clue])) + 1
  return forgottenClue(choice) ?? { code: 'ignoredClue', row }
}

/** How many of the guess's tiles are in, if every secret that fits these rows has as many. */
function knownHits({ position, guess }: Turn, rows: number[]): number | undefined {
  const situation = situationOf({ ...position, clues: rows.map((row) => position.clues[row - 1]) })
  const hitsOf = ({ strikes, balls }: Count): number => strikes + balls
  const hits = groupsIn(situation, guess).map(({ feedback }) =>
    feedback.kind === 'count' ? hitsOf(feedback) : NaN,
  )
  return hits.every((other) => other === hits[0]) ? hits[0] : undefined
}

/** The third row of a sweep asks what the first two have answered. */
function knownCount(choice: Choice): Lesson | undefined {
  const all = choice.position.clues.map((_, index) => index + 1)
  const count = hasMarks(choice) || choice.fits ? undefined : knownHits(choice, all)
  const tiles = spell(choice.guess).sort()
  if (count === undefined || count === tiles.length || new Set(tiles).size < tiles.length) return undefined
  const without = (rows: number[], spare: number): number[] => rows.filter((row) => row !== spare)
  const lessSpare = (rows: number[], row: number): number[] =>
    knownHits(choice, without(rows, row)) === undefined ? rows : without(rows, row)
  return { code: 'countKnown', tiles, count, rows: all.reduceRight(lessSpare, all) }
}

function doubledTile(choice: Choice): Lesson | undefined {
  const [tiles, { words }] = [spell(choice.guess), choice]
  const twice = (word: string[], tile: string): boolean => countOf(word, tile) > 1
  const isIdle = (tile: string): boolean =>
    words.filter((word) => twice(word, tile)).length < SHARE.worthwhile * words.length
  const tile = tiles.find((tile) => twice(tiles, tile) && !twice(spell(choice.better), tile) && isIdle(tile))
  return tile === undefined || words.length <= MOST_LISTED ? undefined : { code: 'doubledTile', tile }
}

function rareTile(choice: Choice): Lesson | undefined {
  const among = choice.words.length
  const own = spell(choice.guess).filter((tile) => !spell(choice.better).includes(tile))
  const [rarest] = own
    .map((tile) => ({ tile, having: having(choice, tile) }))
    .sort((a, b) => a.having - b.having)
  return rarest && rarest.having < SHARE.idle * among ? { code: 'rareTile', ...rarest, among } : undefined
}

/** Tiles that every candidate has just where the guess put them, and that the better guess gives up to ask more. */
function settledTiles({ guess, better, words }: Choice): Lesson | undefined {
  const isSettled = (tile: string, place: number): boolean =>
    spell(better)[place] !== tile && words.every((word) => word[place] === tile)
  const tiles = spell(guess).filter(isSettled)
  return tiles.length > 0 && words.length > 0 ? { code: 'settledTiles', tiles } : undefined
}

/** The most candidates that it can't tell apart, where the better guess leaves fewer. */
function crowd({ hinted, guess, better }: Choice): Lesson | undefined {
  const [[largest], [betters]] = [guess, better].map((word) => groupsIn(hinted, word))
  if (largest.size <= betters.size) return undefined
  if (largest.size <= MOST_LISTED) return { code: 'leftTogether', words: largest.vetted }
  return largest.size >= 1.3 * betters.size
    ? { code: 'crowded', largest: largest.size, among: remainingIn(hinted) }
    : undefined
}

function flawOf(choice: Choice): Lesson | undefined {
  if (!hasMarks(choice)) return forgottenClue(choice) ?? rareTile(choice) ?? crowd(choice)
  const crowded = crowd(choice)
  const listed = crowded?.code === 'leftTogether' ? crowded : undefined
  return forgottenClue(choice) ?? listed ?? doubledTile(choice) ?? rareTile(choice) ?? settledTiles(choice)
}

/** A question about a tile, and the chance of its rarer answer. */
function questionOn(
  { words, weights }: Choice,
  tile: string,
  place?: number,
): { test: Test; evenness: number } {
  const has = words.map((word) => (place ? word[place - 1] === tile : word.includes(tile)))
  const [yes, no] = [true, false].map((answer) =>
    weights.reduce((sum, weight, at) => sum + (has[at] === answer ? weight : 0), 0),
  )
  return {
    test: { tile, place, having: has.filter(Boolean).length },
    evenness: Math.min(yes, no) / (yes + no),
  }
}

/** Where a tile is must be this much more even a question than whether one is in, to be told instead. */
const PLACE_OVER_TILE = 1.5

/** What `guess` asks that `unlike` doesn't, the most even questions first. */
function testsOf(choice: Choice, guess: string, unlike: string): Test[] {
  const [tiles, asked] = [spell(guess), spell(unlike)]
  const [present, [placed]] = [
    [...new Set(tiles)].flatMap((tile) => (asked.includes(tile) ? [] : questionOn(choice, tile))),
    tiles.flatMap((tile, at) => (asked[at] === tile ? [] : questionOn(choice, tile, at + 1))),
  ].map((all) =>
    all.filter(({ evenness }) => evenness >= SHARE.worthwhile).sort((a, b) => b.evenness - a.evenness),
  )
  const told = placed?.evenness > PLACE_OVER_TILE * (present[0]?.evenness ?? 0) ? [placed] : present
  return told.slice(0, MOST_TESTS).map(({ test }) => test)
}

/** The tiles of `guess` whose marks differ among the candidates. */
function tellingTiles(groups: Group[], guess: string): string[] {
  const marks = groups.map(({ feedback }) => (feedback.kind === 'marks' ? feedback.marks : []))
  return [...new Set(spell(guess).filter((_, place) => marks.some((row) => row[place] !== marks[0][place])))]
}

function toldApart({ hinted }: Turn, guess: string): Lesson & { code: 'toldApart' } {
  const groups = groupsIn(hinted, guess)
  const among = groups.reduce((sum, { size }) => sum + size, 0)
  // A candidate's own tiles all differ from some other's, which says nothing.
  const tiles = groups.some(({ wins }) => wins) ? [] : tellingTiles(groups, guess)
  return { code: 'toldApart', guess, tiles, groups: groups.length, largest: groups[0].size, among }
}

/** Counts don't say which tile hit, so there only the groups show what a guess does. So they do among a few words. */
function strengthsOf(choice: Choice, guess: string, unlike: string): Lesson {
  const split = toldApart(choice, guess)
  const isPlain = split.largest === 1 || (split.tiles.length > 0 && split.among <= 2 * MOST_LISTED)
  const tests = hasMarks(choice) && !isPlain ? testsOf(choice, guess, unlike) : []
  if (tests.length > 0) return { code: 'worthTesting', guess, tests, among: split.among }
  const groups = unlike ? toldApart(choice, unlike).groups : Infinity
  return groups < split.groups ? { ...split, fewerGroups: groups } : split
}

function chanceOfWinning({ hinted }: Turn, guess: string): number {
  return (
    massesOf(hinted, encodeWord(hinted.pool, guess))[hinted.pool.coding.win] /
    massOf(hinted.pool, hinted.candidates)
  )
}

/** Where only the likeliest word was worth playing. Rare ones may have fitted too. */
function missedWord(choice: Choice): Lesson[] {
  const isCertain = widestSituation(choice.position).candidates.length === 1
  return [
    ruledOut(choice),
    { code: isCertain ? 'missedCertainWin' : 'missedLikeliest', guess: choice.better },
  ]
}

/** A missed chance of winning at once is the cause if it makes up this share of the cost. */
const MOSTLY = 0.6

/** With more candidates, a risk lies in what may follow, and no run of look-alikes is in sight yet. */
const MOST_IN_A_TRAP = 20

/** What was wrong with a slip, and then what the better guess does. */
export function faultsOf(turn: Turn, better: Better): Lesson[] {
  const [choice, { turns }, { groups, among }] = [
    choiceOf(turn, better.guess),
    turn.hinted,
    toldApart(turn, turn.guess),
  ]
  if (!turn.fits && (turns === 1 || among === 1)) return missedWord(choice)
  const [known, strength] = [knownCount(choice), strengthsOf(choice, better.guess, turn.guess)]
  const mightHaveWon =
    !turn.fits && chanceOfWinning(turn, better.guess) >= MOSTLY * Math.min(0.5, better.extraGuesses)
  const remedy: Lesson =
    mightHaveWon && !better.isSafer ? { code: 'candidateWasBetter', guess: better.guess, among } : strength
  if (!turn.fits && groups === 1) return [known ?? { code: 'learnedNothing' }, remedy]
  if (better.isSafer && among <= MOST_IN_A_TRAP) return [{ code: 'riskedLoss', among, turns }, strength]
  if (remedy !== strength) return [ruledOut(choice), remedy]
  return [known ?? flawOf(choice) ?? [], strength].flat()
}

/** What was good about a great guess. */
export function meritsOf(turn: Turn): Lesson[] {
  const isTrap = parWords(turn.hinted).every((word) => beside(turn, word).risk <= -CLEAR.risk)
  const strength = strengthsOf(choiceOf(turn, turn.guess), turn.guess, '')
  return isTrap ? [{ code: 'escapedTrap' }, strength] : [strength]
}

/** A likelier word, or the coach's guess, is worth a word if it gains this much. */
const NOTABLE = { chance: 0.2, guesses: 0.1 }

/** What a good guess might have been instead. It is no reproach, but it too is a word that one could have found. */
export function ideasFor(
  turn: Turn,
  { best, extraGuesses }: Pick<Judgement, 'best' | 'extraGuesses'>,
): Lesson[] {
  const { pool, candidates, clues } = turn.hinted
  // It would be the same idea every day.
  if (clues.length === 0) return []
  if (unlikelinessOf(turn) >= NOTABLE.chance)
    return [{ code: 'likelierWord', guess: pool.words[candidates[0]] }]
  const isOffered = best !== null && extraGuesses >= NOTABLE.guesses && isFindableWord(turn.hinted, best)
  return isOffered ? [{ code: 'idea', guess: best }] : []
}

/** What `better` does on this board that the turn's guess doesn't. */
export function strengthBeside(turn: Turn, better: string): Lesson {
  return strengthsOf(choiceOf(turn, better), better, turn.guess)
}
