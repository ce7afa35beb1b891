<script lang="ts">
  const { figures }: { figures: { label: string; value: string | number; note?: string }[] } = $props()
</script>

<ul class="panel">
  {#each figures as { label, value, note } (label)}
    <li aria-label={label}>
      <span class="label">{label}</span>
      <b>{value}</b>
      {#if note}<span class="muted">{note}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.7rem;
  }

  li {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    gap: 0.3rem;
    text-align: center;
  }

  .label {
    align-self: end;
  }

  b {
    padding-block: 0.2rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--cell);
    font-size: 2.2rem;
    font-weight: 820;
    text-shadow: 0 0 0.6em rgb(255 250 220 / 28%);
  }
</style>
