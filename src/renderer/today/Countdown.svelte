<script lang="ts">
  import { app } from '../app.svelte'

  let nowMs = $state(Date.now() + app.clockLeadMs)
  // A date with no offset is read in the player's time zone, clock changes and all.
  const leftMs = $derived(Math.max(0, new Date(`${app.today}T24:00`).getTime() - nowMs))
  const parts = $derived([leftMs / 3_600_000, (leftMs / 60_000) % 60, (leftMs / 1000) % 60])

  $effect(() => {
    const timer = setInterval(() => (nowMs = Date.now() + app.clockLeadMs), 1000)
    return () => clearInterval(timer)
  })
</script>

<p class="muted">
  {app.text.result.nextPuzzle}
  <b role="timer">{parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':')}</b>
</p>

<style>
  b {
    color: var(--ink);
  }
</style>
