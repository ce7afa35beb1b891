const FIRST_MS = 15_000
const AFTER_A_MOVE_MS = 300_000

/** Decides when a snapshot is taken. */
export class SnapshotSchedule {
  private timer?: NodeJS.Timeout

  constructor(private readonly take: () => Promise<unknown>) {
    this.soon(FIRST_MS)
  }

  soon(delayMs = AFTER_A_MOVE_MS): void {
    this.timer ??= setTimeout(() => this.now(), delayMs).unref()
  }

  async now(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    await this.take()
  }

  /** Takes the snapshot that was still to come, so that a short visit gets one too. */
  async finish(): Promise<void> {
    if (this.timer) await this.now()
  }
}
