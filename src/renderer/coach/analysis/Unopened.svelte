<script lang="ts">
  import type { Problem } from '../../../bridge/problems'
  import { app } from '../../app.svelte'
  import Start from './Start.svelte'

  const { problem }: { problem: Problem } = $props()
</script>

<p class="card alarm" role="alert">{app.text.problem(problem)}</p>
<Start />

<style>
  p {
    color: var(--alarm);
  }
</style>
