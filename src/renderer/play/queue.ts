type Task = () => void | Promise<unknown>

/** Runs tasks in order. One that has nothing to wait for runs at once, so a key is drawn in its own frame. */
export class Queue {
  private readonly waiting: Task[] = []
  private running = false

  add(task: Task): void {
    this.waiting.push(task)
    if (!this.running) void this.drain()
  }

  private async drain(): Promise<void> {
    this.running = true
    for (let task = this.waiting.shift(); task; task = this.waiting.shift()) {
      try {
        const pending = task()
        if (pending) await pending
      } catch (error) {
        reportError(error)
      }
    }
    this.running = false
  }
}
