import type { ListPreview, OpenedList } from '../../bridge/calls/lists'
import type { Problem } from '../../bridge/problems'
import type { SkipReason } from '../../domain/lists/list-reading'
import type { ListRow } from '../../domain/lists/own-list'
import { query, type Query } from '../query.svelte'
import { withBlankRow } from './rows'

type Choices = OpenedList['choices']

/** Up to so many rows are checked at each key, and so many once the typing pauses. More are checked on saving. */
const CHECKED = { atOnce: 2000, atPause: 20_000 }
const PAUSE_MS = 700

/** A list before it is saved: its words, the player's choices, and what the reader makes of them. */
export class ListDraft {
  /** The words of a new list. A stored list has rows instead, and a file's bytes stay with the services. */
  text = $state<string>()
  rows = $state.raw<ListRow[]>()
  choices = $state.raw<Choices>({})
  /** By the row itself, which stays right while rows above it come and go. */
  skips = $state.raw<ReadonlyMap<ListRow, SkipReason>>()

  private last = $state<'typed' | 'chose'>()
  private asked = $state.raw<ListDraft['input']>()
  private readonly reader: Query<'previewList'>

  constructor(private readonly opened?: OpenedList) {
    this.text = opened ? undefined : ''
    this.rows = opened?.rows && withBlankRow(opened.rows)
    this.choices = opened?.choices ?? {}
    this.markSkips(this.rows, opened?.preview)
    this.reader = query('previewList', () => this.asked, {
      quiet: true,
      onanswer: ({ input }, preview) => this.markSkips(input.rows, preview),
    })

    $effect(() => {
      if (
        this.last !== 'typed' ||
        this.rows === this.asked?.rows ||
        Number(this.rows?.length) > CHECKED.atPause
      )
        return
      const timer = setTimeout(() => this.check(), PAUSE_MS)
      return () => clearTimeout(timer)
    })

    // A column or a length that the typed words no longer have is guessed again.
    $effect(() => {
      const { columns, length } = this.choices
      if (this.last === 'typed' && (columns ?? length) && (this.problem || this.reader.current?.size === 0))
        this.choose({ columns: undefined })
    })
  }

  /** The latest that could be read. It stays beside a problem, so that the choice can be taken back. */
  get preview(): ListPreview | undefined {
    return this.reader.value ?? this.opened?.preview
  }

  get problem(): Problem | undefined {
    return this.reader.problem
  }

  get reading(): boolean {
    return this.reader.pending
  }

  get input(): { text?: string; rows?: ListRow[]; choices: Choices } {
    return { text: this.text, rows: this.rows, choices: this.choices }
  }

  /** Whether closing would lose work. A file can simply be opened again. */
  get isChanged(): boolean {
    return this.rows ? this.last !== undefined : Boolean(this.text?.trim())
  }

  choose(changes: Choices): void {
    // Other cells may have other lengths, and other cells beside them.
    const movesCells = 'columns' in changes || 'headerRow' in changes || 'encoding' in changes
    const kept = 'sheet' in changes ? {} : this.choices
    this.choices = { ...kept, ...(movesCells && { length: undefined, meaning: undefined }), ...changes }
    this.last = 'chose'
    this.check()
  }

  type(text: string): void {
    this.text = text
    this.last = 'typed'
    this.check()
  }

  edit(rows: ListRow[]): void {
    this.rows = rows
    this.last = 'typed'
    if (rows.length <= CHECKED.atOnce) this.check()
  }

  check(): void {
    this.asked = this.input
  }

  private markSkips(rows?: ListRow[], preview?: ListPreview): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is replaced, and never changed.
    this.skips = rows && new Map(preview?.skippedRows.map(({ row, reason }) => [rows[row], reason]))
  }
}
