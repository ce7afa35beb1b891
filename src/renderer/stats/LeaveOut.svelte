<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2'
  import UserX from '@lucide/svelte/icons/user-x'
  import type { HistoryRow } from '../../bridge/calls/stats'
  import { sentences } from '../../messages/wording'
  import { app } from '../app.svelte'
  import { boards } from '../games'
  import { refreshQueries } from '../query.svelte'

  /* Keeps a finished play out of the figures, or counts it again. */

  const { row }: { row: HistoryRow } = $props()

  const { stats } = $derived(app.text)
  const label = $derived(row.leftOut ? stats.putBack : stats.leaveOut)

  async function setLeftOut({ id, rules }: HistoryRow, leftOut: boolean): Promise<void> {
    await app.ask('leaveOut', { id, leftOut })
    refreshQueries()
    boards[rules.game].refresh()
  }

  async function toggle(play: HistoryRow): Promise<void> {
    if (play.leftOut) return setLeftOut(play, false)
    const streak = await app.ask('streakAtStake', { id: play.id })
    if (streak === undefined) return
    app.open(() => import('../ui/Confirm.svelte'), {
      question: stats.leaveOutQuestion,
      detail: sentences(stats.leaveOutHelp, streak !== null && stats.costsStreak(streak)),
      action: stats.leaveOutAction,
      onconfirm: () => void setLeftOut(play, true),
    })
  }
</script>

<button
  class="button quiet muted"
  aria-label={label}
  title={label}
  onclick={(event) => {
    // The row would open the play.
    event.stopPropagation()
    void toggle(row)
  }}
>
  {#if row.leftOut}<Undo />{:else}<UserX />{/if}
</button>

<style>
  button {
    min-height: 1.9rem;
    margin-inline-start: auto;
  }
</style>
