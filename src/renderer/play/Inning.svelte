<script lang="ts">
  import type { Snippet } from 'svelte'

  const { turn, current = false, children }: { turn: number; current?: boolean; children: Snippet } = $props()
</script>

<li>
  <span class={['number', { current }]} aria-hidden="true">{turn}</span>
  {@render children()}
</li>

<style>
  li {
    display: flex;
    flex: none;
    align-items: center;
    gap: calc(var(--tile) * 0.22);
  }

  .number {
    flex: none;
    width: 1.4em;
    color: var(--muted);
    font-size: max(0.8rem, var(--tile) * 0.3);
    font-weight: 700;
    text-align: center;
  }

  .current {
    border-radius: 0.25em;
    background: var(--chalk);
    color: var(--cell);
  }
</style>
