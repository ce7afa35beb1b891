import type { ListPreview, OpenedList } from '../../bridge/calls/lists'
import type { Problem } from '../../bridge/problems'
import type { SkipReason } from '../../domain/lists/list-reading'
import type { ListRow } from '../../domain/lists/own-list'
import { query, type Query } from '../query.svelte'
import { withBlankRow } from './rows'

type Choices = OpenedList['choices']

/** More rows than this are checked only once the typing pauses. */
const CHECKED_AT_ONCE = 2000
const PAUSE_MS = 700

/** A list before it is saved: its words, the player's choices, and what the reader makes of them. */
export class ListDraft {
  /** The words of a new list. A stored list has rows instead, and a file's bytes stay with the services. */
  text = $state<string>()
  rows = $state.raw<ListRow[]>()
  choices = $state.raw<Choices>({})
  /** By the row itself, which stays right while rows above it come and go. */
  skips = $state.raw<ReadonlyMap<ListRow, SkipReason>>()

  private checkedRows = $state.raw<ListRow[]>()
  private last = $state<'typed' | 'chose'>()
  private readonly reader: Query<'previewList'>

  constructor(private readonly opened?: OpenedList) {
    this.text = opened ? undefined : ''
    this.rows = this.checkedRows = opened?.rows && withBlankRow(opened.rows)
    this.choices = opened?.choices ?? {}
    this.markSkips(this.rows, opened?.preview)
    this.reader = query(
      'previewList',
      () => this.last && { text: this.text, rows: this.checkedRows, choices: this.choices },
      {
        quiet: true,
        onanswer: ({ input }, preview) => this.markSkips(input.rows, preview),
      },
    )

    $effect(() => {
      const { rows } = this
      const timer = setTimeout(() => (this.checkedRows = rows), PAUSE_MS)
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
    return this.reader.pending || this.rows !== this.checkedRows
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
  }

  type(text: string): void {
    this.text = text
    this.last = 'typed'
  }

  edit(rows: ListRow[]): void {
    this.rows = rows
    if (rows.length <= CHECKED_AT_ONCE) this.checkedRows = rows
    this.last = 'typed'
  }

  private markSkips(rows?: ListRow[], preview?: ListPreview): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is replaced, and never changed.
    this.skips = rows && new Map(preview?.skippedRows.map(({ row, reason }) => [rows[row], reason]))
  }
}
