import type { PlayView } from '../../bridge/views'
import type { Table } from '../play/board.svelte'

export interface Confirmation {
  question: string
  detail: string
  action: string
  cancel?: string
  onconfirm: () => void
}

export type DialogRequest =
  | { name: 'options' | 'archive' | 'challenge'; table: Table }
  | { name: 'duel' | 'about' | 'shortcuts' }
  | { name: 'review'; view: PlayView }
  | { name: 'lists'; file?: File }
  | ({ name: 'confirm' } & Confirmation)
