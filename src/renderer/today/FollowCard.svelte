<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { Rules } from '../../domain/games'
  import { app } from '../app.svelte'
  import { offeredDailies } from '../games'

  /* Stands in for the dailies' cards while none is followed. */

  const { onfollow }: { onfollow: (rules: Rules) => void } = $props()

  const text = $derived(app.text.today)
</script>

<section class="panel stack" aria-labelledby="follow-title">
  <h2 id="follow-title">{text.follow}</h2>
  <p class="muted">{text.followHelp}</p>
  <div class="offers">
    {#each offeredDailies() as rules, index (index)}
      <button class="button" onclick={() => onfollow(rules)}><Plus />{app.titleOf(rules)}</button>
    {/each}
  </div>
</section>

<style>
  section {
    gap: 0.4rem;
    text-align: center;
  }

  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: 0.4rem;
    margin-top: 0.3rem;
  }

  .button {
    justify-content: start;
    border-color: var(--line);
    background: var(--cell);
    font-size: 1.02rem;
    text-align: start;
  }
</style>
