import type { PlayView } from '../../../bridge/calls/play'
import { USUAL_WORD, type WordRules } from '../../../domain/games/word/rules'
import { BUNDLED_LISTS, isBundled, manifestOf } from '../../../domain/lists/bundled'
import { app } from '../../app.svelte'
import { switchRules } from '../../play/actions'
import type { Board } from '../../play/board.svelte'

function hasList(list: string): boolean {
  return isBundled(list) || app.lists.some(({ id }) => id === list)
}

/** The list on the board where it can go on, at the player's own strictness. */
export function nextRules(shown?: PlayView): WordRules {
  const lists = [shown?.rules.game === 'word' ? shown.rules.list : '', app.settings.word.list]
  return { ...app.settings.word, list: lists.find(hasList) ?? USUAL_WORD.list }
}

export function duelRules(shown?: PlayView): WordRules {
  const { game, list, strictness } = nextRules(shown)
  return { game, list, strictness }
}

export function dailies(): WordRules[] {
  return [...BUNDLED_LISTS, ...app.lists.map(({ id }) => id)].map((list) => ({ ...USUAL_WORD, list }))
}

export function firstRules(language: string): WordRules {
  return {
    ...USUAL_WORD,
    list: BUNDLED_LISTS.find((list) => manifestOf(list)?.language === language) ?? USUAL_WORD.list,
  }
}

function openList(board: Board, list: string): void {
  switchRules(board, { ...app.settings.word, list })
  app.screen = board.game
}

export function openLists(board: Board, file?: File): void {
  app.open(() => import('../../lists/Lists.svelte'), {
    file,
    onplay: (list: string) => openList(board, list),
    onchange: () => board.refresh(),
  })
}
