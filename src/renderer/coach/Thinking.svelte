<script lang="ts">
  import { app } from '../app.svelte'
  import { call } from '../bridge'

  /* Stands in for the coach's answer. It shows only once the wait is long enough to notice. */

  const POLL_MS = 250
  let progress = $state<number>()

  $effect(() => {
    const timer = setInterval(async () => {
      const reply = await call('coachProgress', {})
      if (reply.ok) progress = reply.value
    }, POLL_MS)
    return () => clearInterval(timer)
  })
</script>

{#if progress !== undefined}
  <div class="row">
    <label class="muted">{app.text.coach.working}<progress value={progress}></progress></label>
    <button class="button" onclick={() => call('cancelCoach', {})}>{app.text.app.cancel}</button>
  </div>
{/if}

<style>
  label {
    display: grid;
    flex: 1;
    gap: 0.2rem;
  }
</style>
