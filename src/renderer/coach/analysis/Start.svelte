<script lang="ts">
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import ElsewhereForm from './ElsewhereForm.svelte'
  import RecentGames from './RecentGames.svelte'

  // The day's drills are then ready by the time that their tab is pressed.
  $effect(() => void call('dailyDrills', { language: app.language }))
</script>

<div class="start">
  <RecentGames />
  <ElsewhereForm />
</div>

<style>
  .start {
    display: grid;
    grid-template-columns: minmax(0, 1.45fr) minmax(0, 1fr);
    gap: var(--gap);
  }

  @media (max-width: 800px) {
    .start {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
