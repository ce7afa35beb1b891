import { keyOf, spell } from '../../clues/spelling'
import { gameOf, type Rules } from '../../games'
import type { Chance } from '../../play/selector'
import { shapeOf } from '../reasons/secrets'
import type { Pool } from '../types'
import { evidenceOf, type Drill, type DrillKind, type Played } from './drill'
import { fittingWords } from './fitting'
import {
  deduceQuestions,
  finishQuestions,
  listedCandidates,
  probeQuestions,
  type Question,
} from './questions'

/** A set of rules to drill, with its words. */
export interface Subject {
  rules: Rules
  pool: Pool
  /** The keys of the secrets that the player has yet to find. */
  spoilers: ReadonlySet<string>
}

const RELABELLINGS = 200
/** Once the archive has used nearly every number, a number says nothing about any of its days. */
const CROWDED = 0.9

/** `open` are the secrets of today's daily and of unfinished plays, and `archived` those of unplayed dailies. */
export function subjectOf(
  rules: Rules,
  pool: Pool,
  open: readonly string[],
  archived: readonly string[],
): Subject {
  const all = new Set([...open, ...archived].map(keyOf))
  const isCrowded = gameOf(rules).search.symmetric && all.size > CROWDED * pool.secrets.length
  return { rules, pool, spoilers: isCrowded ? new Set(open.map(keyOf)) : all }
}

/** The words that a probe lists are given away too. Numbers are not: every one of them is in plain sight. */
function givesAway(drill: Drill, { pool, spoilers }: Subject): boolean {
  const listsWords = drill.kind === 'probe' && !gameOf(drill.rules).search.symmetric
  return [drill.secret, ...(listsWords ? listedCandidates(drill, pool) : [])].some((word) =>
    spoilers.has(keyOf(word)),
  )
}

function shuffled<Item>(items: readonly Item[], chance: Chance): Item[] {
  const rest = [...items]
  return items.map(() => rest.splice(chance(rest.length), 1)[0])
}

function relabelled(drill: Drill, pool: Pool, chance: Chance): Drill {
  const { alphabet } = shapeOf(evidenceOf(drill, pool))
  const labels = shuffled(alphabet, chance)
  const relabel = (word: string): string =>
    spell(word)
      .map((tile) => labels[alphabet.indexOf(tile)])
      .join('')
  const tile = drill.tile && { tile: relabel(drill.tile) }
  return { ...drill, secret: relabel(drill.secret), guesses: drill.guesses.map(relabel), ...tile }
}

/** A position that the player has seen, under new labels where the game allows it, unless it would spoil a puzzle. */
export function afresh(drill: Drill, subject: Subject, chance: Chance): Drill | undefined {
  if (!gameOf(drill.rules).search.symmetric) return givesAway(drill, subject) ? undefined : drill
  for (let tries = 0; tries < RELABELLINGS; tries++) {
    const fresh = relabelled(drill, subject.pool, chance)
    const isNew = fresh.secret !== drill.secret && (!drill.tile || fresh.tile !== drill.tile)
    if (isNew && !givesAway(fresh, subject)) return fresh
  }
  return undefined
}

const MOST_ROWS = 5
/** The search goes on for a first drill much longer than for a choice. */
const MOST_GAMES = { forOne: 400, forChoice: 30 }
/** A game that leaves this share of the words, as where they have few tiles in common, leads to no drill. */
const STALLED = 0.9
/** A drill is picked by its effort from so many. */
const CHOICES = 5
/** Words are drawn from the likeliest part of their list. */
const COMMON = { share: 0.3, atLeast: 50 }

/** Without the spoilers. */
export function commonSecrets({ rules, pool, spoilers }: Subject): string[] {
  const free = pool.secrets.filter((secret) => !spoilers.has(keyOf(secret)))
  if (gameOf(rules).search.symmetric) return free
  return free.slice(0, Math.max(COMMON.atLeast, COMMON.share * free.length))
}

/** The positions of a game in which every guess could have been the secret. */
function positionsAfter(
  played: Played,
  guess: string | undefined,
  subject: Subject,
  chance: Chance,
): Played[] {
  if (guess === undefined || played.guesses.length >= MOST_ROWS) return []
  const next = { ...played, guesses: [...played.guesses, guess] }
  const isSpare = (word: string): boolean => word !== played.secret && !subject.spoilers.has(keyOf(word))
  const others = fittingWords(next, subject.pool).filter(isSpare)
  if (others.length > STALLED * subject.pool.secrets.length) return []
  return [
    next,
    ...positionsAfter(next, others.length > 0 ? others[chance(others.length)] : undefined, subject, chance),
  ]
}

/** What can be asked about a position. */
export type Asking = (played: Played, pool: Pool) => Question[]

export const QUESTIONS: Record<DrillKind, Asking> = {
  deduce: deduceQuestions,
  finish: finishQuestions,
  probe: probeQuestions,
}

/** At most one question from one made-up game. */
function questionOf(
  asking: Asking,
  secrets: readonly string[],
  subject: Subject,
  chance: Chance,
): Question[] {
  const [secret, opening] = [secrets[chance(secrets.length)], secrets[chance(secrets.length)]]
  if (secret === opening) return []
  for (const played of positionsAfter(
    { rules: subject.rules, secret, guesses: [] },
    opening,
    subject,
    chance,
  )) {
    const questions = asking(played, subject.pool).filter(({ drill }) => !givesAway(drill, subject))
    if (questions.length > 0) return [questions[chance(questions.length)]]
  }
  return []
}

/** `level` runs from 0, the easiest, to 1. A small list may have no drill of a kind. */
export function generate(asking: Asking, level: number, subject: Subject, chance: Chance): Drill | undefined {
  const [secrets, found] = [commonSecrets(subject), [] as Question[]]
  const wantsMore = (games: number): boolean =>
    found.length < CHOICES && games < MOST_GAMES[found.length > 0 ? 'forChoice' : 'forOne']
  for (let games = 0; secrets.length > 0 && wantsMore(games); games++)
    found.push(...questionOf(asking, secrets, subject, chance))
  found.sort((a, b) => a.effort - b.effort || a.drill.guesses.length - b.drill.guesses.length)
  return found[Math.round(level * (found.length - 1))]?.drill
}
