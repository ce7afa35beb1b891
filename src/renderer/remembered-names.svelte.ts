import { memory, remember } from './memory'

/** A set of names that outlives a restart, and that screens follow. */
class RememberedNames {
  private changed = $state.raw<string[]>()

  constructor(private readonly key: 'opened' | 'learnt') {}

  private get names(): string[] {
    return this.changed ?? memory[this.key] ?? []
  }

  has(name: string): boolean {
    return this.names.includes(name)
  }

  set(name: string, isIn = true): void {
    if (this.has(name) === isIn) return
    this.changed = isIn ? [...this.names, name] : this.names.filter((other) => other !== name)
    remember(this.key, this.changed)
  }
}

/** The cards beside a board that are open. */
export const opened = new RememberedNames('opened')

/** The instructions that have been used, and are shown no more. */
export const learnt = new RememberedNames('learnt')
