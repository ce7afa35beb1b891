import { joined, massOf, sampleOf, select, tilesOf, type EncodedPool } from '../position/pool'
import { scoreTable } from './score-table'
import { scoreOf } from '../position/scores'
import { isSparse, massesOf, situationAfter, type Situation } from '../position/situation'
import type { Worth } from '../types'
import { Ranker } from './ranking'

/** How many candidates and guesses an estimate looks at. */
interface Detail {
  secrets: number
  guesses: number
}

const FINE: Detail = { secrets: 1000, guesses: 1500 }
const COARSE: Detail = { secrets: 100, guesses: 200 }

/** Each secret played out takes longer in a longer list. */
const TRIAL_SECRETS = { most: 200, timesCandidates: 25_000_000 }
const TRIAL_PROBES = 2000
const LONGEST_TRIAL = 12

/** A guess that leaves this share of the candidates shows a list whose words have next to nothing in common. */
const STALLING = 0.95

/** A good guess for a position too large to search: the best-ranked of a sample, against a sample. −1 if none may be named. */
export function estimateGuess(situation: Situation, detail: Detail = FINE): number {
  const { pool, candidates, probes, turns, settings, mayPlay } = situation
  const playable = (ids: Int32Array): Int32Array =>
    select(sampleOf(ids, detail.guesses), (id) => mayPlay(pool, id))
  const named = playable(candidates)
  if (candidates.length <= 2 && named.length > 0) return named[0]
  const secrets = sampleOf(candidates, detail.secrets)
  const [guesses, weights] = [joined(named, playable(probes)), secrets.map((id) => pool.weights[id])]
  const ranker = new Ranker(scoreTable(pool, secrets, guesses), weights, pool.coding, settings.crowding)
  const columns = guesses.map((_, column) => column)
  ranker.begin(Array.from(secrets.keys()), turns, 1, Infinity)
  ranker.scan(columns.subarray(0, named.length), weights[0])
  ranker.scan(columns.subarray(named.length), 0)
  return guesses[ranker.sure >= 0 ? ranker.sure : ranker.sorted()[0]?.guess] ?? -1
}

/** The guesses that estimates take from `situation` on, summed over `secrets`. It had `before` candidates. */
function playOn(situation: Situation, before: number, secrets: Int32Array, depth: number): number {
  const count = situation.candidates.length
  const stalls = depth >= LONGEST_TRIAL || (depth > 1 && count > STALLING * before)
  // Naming them one by one, or going on at the last guess's rate.
  if (count <= 2 || stalls)
    return secrets.length * Math.min((count + 1) / 2, stalls ? before / (before - count) : 2)
  return playOut(situation, tilesOf(situation.pool, estimateGuess(situation, COARSE)), secrets, depth)
}

function playOut(situation: Situation, guess: Int32Array, secrets: Int32Array, depth: number): number {
  const { pool, candidates } = situation
  const scores = new Set(secrets.map((id) => scoreOf(pool, id, guess)))
  scores.delete(pool.coding.win)
  const [parts, secretsParts] = [candidates, secrets].map((ids) => partsOf(pool, ids, guess, [...scores]))
  return [...scores].reduce((total, score, at) => {
    const next = situationAfter({ ...situation, candidates: parts[at] }, { guess, score })
    return total + playOn(next, candidates.length, secretsParts[at], depth + 1)
  }, secrets.length)
}

/** For each of `scores`, the ids that give it. */
function partsOf(pool: EncodedPool, ids: Int32Array, guess: Int32Array, scores: number[]): Int32Array[] {
  const parts = new Map(scores.map((score): [number, number[]] => [score, []]))
  for (let at = 0; at < ids.length; at++) parts.get(scoreOf(pool, ids[at], guess))?.push(ids[at])
  return [...parts.values()].map((part) => new Int32Array(part))
}

/** Estimates the mean number of guesses, `guess` included, by playing out a sample of the secrets. */
function estimateMean(situation: Situation, guess: Int32Array): number {
  const count = Math.ceil(TRIAL_SECRETS.timesCandidates / situation.candidates.length)
  const secrets = sampleOf(situation.candidates, Math.min(TRIAL_SECRETS.most, count))
  const probes = sampleOf(joined(situation.probes, situation.candidates), TRIAL_PROBES)
  return playOut({ ...situation, probes, mayPlay: () => true }, guess, secrets, 0) / secrets.length
}

/** It sees a risk only among sparse words, where each guess finds the secret about as often as the next. */
export function estimateWorth(situation: Situation, guess: Int32Array): Worth {
  const [expected, { turns }] = [estimateMean(situation, guess), situation]
  const risk = expected > turns && isSparse(situation) ? 1 - turns / (2 * expected - 1) : 0
  return { expected, risk, exact: false }
}

/** What the feedback to `guess` tells on average. */
export function informationIn(situation: Situation, guess: Int32Array): number {
  const whole = massOf(situation.pool, situation.candidates)
  const told = (mass: number): number => mass && (mass / whole) * Math.log(whole / mass)
  return massesOf(situation, guess).reduce((sum, mass) => sum + told(mass), 0)
}

/** Estimates what `guess` costs beside `other`: one whole guess if it tells nothing, and so on in proportion. */
export function estimateCost(situation: Situation, guess: Int32Array, other: Int32Array): number {
  const [told, othersTold] = [informationIn(situation, guess), informationIn(situation, other)]
  return told === othersTold ? 0 : (othersTold - told) / Math.max(told, othersTold)
}
