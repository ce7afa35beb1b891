<script lang="ts">
  import type { Count } from '../../domain/clues/marks'

  const { count, length, fresh = false }: { count?: Count; length: number; fresh?: boolean } = $props()

  const banks = $derived([
    { sign: 'B', mark: 'Y', lit: count?.balls ?? 0 },
    { sign: 'S', mark: 'G', lit: count?.strikes ?? 0 },
  ])
</script>

<span class={['lamps', { fresh, unlit: !count }]} aria-hidden="true">
  {#each banks as { sign, mark, lit } (sign)}
    <span class="bank">
      <b>{sign}</b>
      {#each { length }, place (place)}
        <i
          class={{ round: mark === 'Y', vacant: !count }}
          data-mark={place < lit ? mark : undefined}
          style:--place={place}
        ></i>
      {/each}
    </span>
  {/each}
</span>

<style>
  .lamps {
    display: grid;
    flex: none;
    /* A board with room to spare sets the two banks side by side, and larger. */
    grid-auto-flow: var(--lamp-flow, row);
    gap: 0.2em 0.7em;
    font-size: calc(var(--tile, 2rem) * var(--lamp-size, 0.38));
  }

  .bank {
    display: flex;
    align-items: center;
    gap: 0.28em;
  }

  b {
    width: 0.9em;
    color: var(--muted);
    font-size: 0.85em;
    line-height: 1;
  }

  i {
    width: 1em;
    height: 1em;
    border: 1px solid var(--line);
    border-radius: 18%;
    background: var(--cell);
  }

  .unlit b {
    visibility: hidden;
  }

  @media (forced-colors: active) {
    span.bank > i.round[data-mark] {
      background: CanvasText;
      forced-color-adjust: none;
    }
  }

  .round {
    border-radius: 50%;
  }

  .fresh [data-mark] {
    animation: light 0.3s calc(var(--place) * 90ms) backwards;
  }
</style>
