<script lang="ts">
  import { onMount } from 'svelte'
  import type { Output } from '../../bridge/calls'
  import { app } from '../app.svelte'
  import { call, on } from '../bridge'

  /* How far the coach has come through the history. It shows only while there is more to do. */

  const { onadvance }: { onadvance?: () => void } = $props()

  let progress = $state.raw<Output<'reviewProgress'>>()

  async function ask(): Promise<void> {
    const reply = await call('reviewProgress', {})
    if (!reply.ok) return
    if (progress && progress.reviewed !== reply.value.reviewed) onadvance?.()
    progress = reply.value
  }

  onMount(() => void ask())
  $effect(() => on('reviewed', ask))
  $effect(() => on('changed', ask))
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
