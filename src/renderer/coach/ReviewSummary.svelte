<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap'
  import type { PlayView } from '../../bridge/calls/play'
  import { app } from '../app.svelte'

  const { view }: { view: PlayView } = $props()
</script>

<button class="button" onclick={() => app.open(() => import('./Review.svelte'), { view })}>
  <GraduationCap />{app.text.coach.review}
</button>
