<script lang="ts">
  import { onMount } from 'svelte'
  import type { Output } from '../../bridge/calls'
  import { app } from '../app.svelte'
  import { call } from '../bridge'

  /* How far the coach has come through the history. It shows only while there is more to do. */

  const { onadvance }: { onadvance?: () => void } = $props()

  const POLL_MS = 1000
  let progress = $state.raw<Output<'reviewProgress'>>()

  onMount(() => {
    let [timer, isShown] = [0, true]
    async function poll(): Promise<void> {
      const reply = await call('reviewProgress', {})
      if (!reply.ok || !isShown) return
      if (progress && progress.reviewed !== reply.value.reviewed) onadvance?.()
      progress = reply.value
      if (progress.reviewed < progress.total) timer = window.setTimeout(poll, POLL_MS)
    }
    void poll()
    return () => {
      isShown = false
      clearTimeout(timer)
    }
  })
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
