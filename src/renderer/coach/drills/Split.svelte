<script lang="ts">
  import type { Split } from '../../../domain/coach/drills/marking'
  import { capitals } from '../../../messages/wording'
  import { app } from '../../app.svelte'

  const { title, split }: { title: string; split: Split } = $props()
</script>

<div class="stack">
  <p><b>{title}</b>: {app.text.drills.split(split)}</p>
  {#if split.groups.length > 0}<ul class="row" aria-label={title}>
      {#each split.groups as group (group[0])}
        <li class={{ together: group.length > 1 }}>{group.map((word) => capitals(word)).join(' · ')}</li>
      {/each}
    </ul>{/if}
</div>

<style>
  .stack,
  .row {
    gap: 0.3rem;
  }

  li {
    padding: 0.1rem 0.5rem;
    border: 1px solid var(--edge);
    border-radius: 0.45rem;
    font-size: 0.9rem;
    font-weight: 620;
  }

  .together {
    border: 1px dashed var(--alarm);
    color: var(--alarm);
  }
</style>
