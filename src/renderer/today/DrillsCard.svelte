<script lang="ts">
  import Dumbbell from '@lucide/svelte/icons/dumbbell'
  import { app } from '../app.svelte'
  import { openDrills } from '../coach/places.svelte'

  const { done, total }: { done: number; total: number } = $props()

  const { today: text } = $derived(app.text)
</script>

<section class="card row" aria-labelledby="drills-title">
  <Dumbbell />
  <h2 id="drills-title">{text.drills}</h2>
  <p class="muted">{text.drillsDone(done, total)}</p>
  <button class="button" onclick={() => openDrills()}>
    {done < total ? text.startDrills : text.seeDrills}
  </button>
</section>

<style>
  section {
    padding-block: 0.5rem;
  }

  button {
    margin-inline-start: auto;
  }
</style>
