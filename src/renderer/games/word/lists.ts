import { app } from '../../app.svelte'
import { switchRules } from '../../play/actions'
import type { Board } from '../../play/board.svelte'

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
