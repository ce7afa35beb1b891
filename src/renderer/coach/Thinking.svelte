<script lang="ts">
  import { onMount } from 'svelte'
  import { app } from '../app.svelte'
  import { call } from '../bridge'

  /* Stands in for the coach's answer. It shows only once the wait is long enough to notice. */

  const { afterMs = 400 }: { afterMs?: number } = $props()

  let shown = $state(false)

  onMount(() => {
    const timer = setTimeout(() => (shown = true), afterMs)
    return () => clearTimeout(timer)
  })
</script>

{#if shown}
  <div class="row">
    <label class="muted">{app.text.coach.working}<progress></progress></label>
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
