import type { DrillView, RowsView } from '../../bridge/calls/drills'
import { spell } from '../../domain/clues/spelling'
import { keyMarks } from '../../domain/clues/strictness'
import { choicesOf, cluesOf, turnsLeft, type Played } from '../../domain/coach/drills/drill'
import { gameOf } from '../../domain/games'
import type { Stock } from '../../domain/games/contract'
import type { SetEntry } from './stored'

export function rowsView(played: Played, { keys, language }: Stock): RowsView {
  const clues = cluesOf(played)
  return {
    rules: played.rules,
    feedback: gameOf(played.rules).feedback,
    clues,
    length: spell(played.secret).length,
    keys,
    keyMarks: keyMarks(clues),
    language,
  }
}

export function drillView(
  { id, drill, origin, day, candidates, remaining }: SetEntry,
  stock: Stock,
  right?: boolean,
): DrillView {
  const { kind, tile } = drill
  const choices = kind === 'deduce' ? choicesOf(drill) : []
  return {
    ...rowsView(drill, stock),
    id,
    kind,
    tile,
    origin,
    day,
    choices,
    candidates,
    remaining,
    relabelled: gameOf(drill.rules).search.symmetric,
    turnsLeft: turnsLeft(drill),
    right,
  }
}
