import type { RowsView } from '../../../bridge/calls/drills'
import type { Problem } from '../../../bridge/problems'
import { app } from '../../app.svelte'
import { emptyDraft, type Draft } from '../../input/draft'
import { pasted } from '../../input/paste'
import type { GuessTarget } from '../../input/target'
import { Queue } from '../../play/queue'
import { sound } from '../../sound'

/** A guess that is typed with no play behind it. `send` gives the problem if it was refused. */
export class Typing implements GuessTarget {
  draft = $state.raw<Draft>(emptyDraft(0))
  refusal = $state.raw<Problem>()
  readonly arrivals = 0
  readonly keys: string[][]
  private readonly queue = new Queue()

  constructor(
    private readonly view: RowsView,
    private readonly send: (text: string) => Promise<Problem | undefined>,
  ) {
    this.keys = view.keys
    this.draft = emptyDraft(view.length)
  }

  edit(change: (draft: Draft, keys: string[]) => Draft): void {
    this.queue.add(() => {
      this.draft = change(this.draft, this.keys.flat())
      this.refusal = undefined
    })
  }

  paste(text: string): void {
    this.queue.add(() => {
      const result = pasted(this.draft, text, this.view)
      if (result.ok) this.draft = result.value
      this.refusal = result.ok ? undefined : result.refusal
    })
  }

  submit(): void {
    this.queue.add(async () => {
      const text = this.draft.tiles.join('')
      if (!text) return
      const problem = await this.send(text)
      if (!problem) return void (this.draft = emptyDraft(this.view.length))
      sound('refusal')
      // Trouble with the disk needs more room than one line.
      if ('path' in problem) app.problem = problem
      else this.refusal = problem
    })
  }
}
