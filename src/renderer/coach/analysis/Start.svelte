<script lang="ts">
  import ElsewhereForm from './ElsewhereForm.svelte'
  import RecentGames from './RecentGames.svelte'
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
