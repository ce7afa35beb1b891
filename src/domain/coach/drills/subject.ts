import { keyOf, spell } from '../../clues/spelling'
import { gameOf, type Rules } from '../../games'
import type { Chance } from '../../play/selector'
import { shapeOf } from '../reasons/secrets'
import type { Pool } from '../types'
import { evidenceOf, type Drill } from './drill'
import { listedCandidates } from './questions'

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
export function givesAway(drill: Drill, { pool, spoilers }: Subject): boolean {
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
