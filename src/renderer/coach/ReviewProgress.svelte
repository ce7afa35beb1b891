<script lang="ts">
  import { app } from '../app.svelte'
  import { query } from '../query.svelte'

  /* How far the coach has come through the history. It shows only while there is more to do. */

  const reply = query('reviewProgress', () => ({}), { quiet: true, refreshOn: 'reviewed' })
  const progress = $derived(reply.value)
</script>

{#if progress && progress.reviewed < progress.total}
  <label class="muted">
    {app.text.coach.reviewing(progress.reviewed, progress.total)}
    <progress value={progress.reviewed} max={progress.total}></progress>
  </label>
{/if}

<style>
  label {
    display: grid;
    gap: 0.2rem;
  }
</style>
