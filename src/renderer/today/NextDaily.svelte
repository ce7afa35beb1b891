<script lang="ts">
  import type { PlayView } from '../../bridge/calls/play'
  import { app } from '../app.svelte'
  import Countdown from '../ui/Countdown.svelte'

  const { view, onpractise }: { view: PlayView; onpractise: () => void } = $props()
</script>

<button class="button primary" onclick={onpractise}>{app.text.result.keepPractising}</button>
{#if view.day === app.today}<Countdown />{/if}
