import type { ListPreview, OpenedList } from '../../bridge/calls/lists'
import type { Problem } from '../../bridge/problems'
import { call } from '../bridge'

type Choices = OpenedList['choices']

/** A list before it is saved: its text, the player's choices, and what the reader makes of them. */
export class ListDraft {
  /** Undefined for a file, whose bytes stay with the services. */
  text = $state<string>()
  choices = $state.raw<Choices>({})
  /** The latest that could be read. It stays beside a problem, so that the choice can be taken back. */
  preview = $state.raw<ListPreview>()
  problem = $state.raw<Problem>()
  reading = $state(false)
  private changed = false

  constructor(opened?: OpenedList) {
    this.text = opened ? opened.text : ''
    this.choices = opened?.choices ?? {}
    this.preview = opened?.preview
  }

  get input(): { text?: string; choices: Choices } {
    return { text: this.text, choices: this.choices }
  }

  choose(changes: Choices): void {
    // Other cells may have other lengths, and other cells beside them.
    const movesCells = 'columns' in changes || 'headerRow' in changes || 'encoding' in changes
    this.choices = {
      ...this.choices,
      ...(movesCells && { length: undefined, meaning: undefined }),
      ...changes,
    }
    void this.read()
  }

  async type(text: string): Promise<void> {
    this.text = text
    await this.read()
    const { columns, length } = this.choices
    if (this.problem && (columns ?? length)) this.choose({ columns: undefined })
  }

  /** One reading at a time, and one more if anything changed meanwhile. */
  private async read(): Promise<void> {
    this.changed = true
    if (this.reading) return
    this.reading = true
    while (this.changed) {
      this.changed = false
      const reply = await call('previewList', this.input)
      this.problem = reply.ok ? undefined : reply.refusal
      if (reply.ok) this.preview = reply.value
    }
    this.reading = false
  }
}
