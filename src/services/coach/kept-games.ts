import * as v from 'valibot'
import { MOST_JUDGED } from '../../bridge/limits'
import type { Filter } from '../../bridge/schemas'
import { strictnessOf } from '../../domain/clues/strictness'
import { isFinished, keptId, keptIdsOf, type KeptGame } from '../../domain/coach/kept-game'
import { Rules } from '../../domain/games/schemas'
import * as is from '../../domain/schemas'
import { recordsOf, type RecordKind } from '../store/records'
import { dropReview } from '../store/reviews'
import type { Store } from '../store/store'

/** Of two copies, the one kept later is the correction. */
export const KEPT_GAMES: RecordKind<KeptGame> = {
  list: 'kept',
  schema: v.pipe(
    v.object({
      rules: Rules,
      secret: is.Word,
      guesses: v.pipe(v.array(is.Word), v.minLength(1), v.maxLength(MOST_JUDGED)),
      day: is.Day,
      keptAt: is.Moment,
    }),
    v.forward(
      v.check((game) => isFinished(game)),
      ['guesses'],
    ),
  ),
  idOf: keptId,
  wins: (copy, kept) => Date.parse(copy.keptAt) > Date.parse(kept.keptAt),
  derive: (store, changes) => changes.forEach(({ id }) => dropReview(store, id)),
}

/** A kept game has no mode, and had no help here. */
function passes({ rules, day }: KeptGame, { game, strictness, mode, from = day, to = day }: Filter): boolean {
  const hasRules = rules.game === (game ?? rules.game) && (!strictness || strictnessOf(rules) === strictness)
  return hasRules && !mode && day >= from && day <= to
}

/** Newest first. */
export function keptGames(store: Store, filter: Filter = {}): KeptGame[] {
  return recordsOf(store, KEPT_GAMES, filter.series && keptIdsOf(filter.series))
    .filter((game) => passes(game, filter))
    .sort((a, b) => b.day.localeCompare(a.day) || Date.parse(b.keptAt) - Date.parse(a.keptAt))
}
