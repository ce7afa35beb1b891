<script lang="ts">
  import { app } from '../app.svelte'

  /* Skill and luck, as two windows of a scoreboard. They keep their size while the figures are on their way. */

  const {
    review,
    hasLuck = true,
  }: { review?: { skill: number | null; luck: number | null }; hasLuck?: boolean } = $props()

  const { coach } = $derived(app.text)
</script>

{#if !app.settings.beginner}
  <dl>
    {#each (['skill', 'luck'] as const).slice(0, hasLuck ? 2 : 1) as figure (figure)}
      {const value = $derived(review?.[figure] ?? undefined)}
      <div title={coach.method[figure]} class={figure} style:--share="{value ?? 0}%">
        <dt>{coach[figure]}</dt>
        <dd>{value === undefined ? '–' : Math.round(value)}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: flex;
    flex: none;
    gap: 0.3rem;
  }

  div {
    width: 3.5rem;
    padding: 0.25rem 0 0.45rem;
    border-radius: 0.5rem;
    background:
      linear-gradient(to right, var(--bar, var(--dim)) var(--share), var(--panel-line) 0) center bottom
        0.25rem / 75% 0.16rem no-repeat,
      var(--cell);
    color: var(--chalk);
    line-height: 1.15;
    text-align: center;
  }

  .skill {
    --bar: var(--chalk);
  }

  dt {
    color: var(--dim);
    font-size: 0.76rem;
    font-weight: 650;
  }

  dd {
    font-size: 1.4rem;
    font-weight: 800;
  }
</style>
