<script lang="ts">
  import type { Count } from '../../domain/clues/marks'
  import { app } from '../app.svelte'

  const { length, onchoose }: { length: number; onchoose: (count: Count) => void } = $props()

  /** A row for each number of strikes. With all but one digit in place, the last can't be a ball. */
  const rows = $derived(
    Array.from({ length: length + 1 }, (_, strikes) =>
      Array.from({ length: strikes === length - 1 ? 1 : length + 1 - strikes }, (_, balls) => ({
        strikes,
        balls,
      })),
    ),
  )

  /** A number stays on the line of its noun. */
  const label = (count: Count): string => app.countName(count).replace(/(\d) /g, '$1\u00a0')
</script>

<div class="answers" style:--length={length}>
  {#each rows as row, strikes (strikes)}
    <div class={{ single: row.length === 1 }}>
      {#each row as count (count.balls)}
        <button class="button" onclick={() => onchoose(count)}>
          <span class="signs" aria-hidden="true">
            {#each 'Y'.repeat(count.balls) + 'G'.repeat(count.strikes) || '-' as mark, place (place)}
              <i data-mark={mark}></i>
            {/each}
          </span>
          {label(count)}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .answers {
    container-type: inline-size;
    display: grid;
    flex: 1 1 11rem;
    grid-template-columns: 1fr 1fr;
    gap: 0.35rem;
  }

  .answers > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }

  .answers > :not(.single) {
    grid-column: span 2;
  }

  .button {
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    min-width: min-content;
    padding-inline: 0.15rem;
    /* The row of one strike has a button for each digit. Where even small text won't fit, the row wraps. */
    font-size: clamp(0.7rem, 100cqi / var(--length) / 6, 0.95rem);
    line-height: 1.1;
    overflow-wrap: normal;
  }

  .signs {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2rem;
    width: 100%;
  }

  i {
    width: min(1.3rem, 100cqi / var(--length) / 5.5);
    aspect-ratio: 1;
    border-radius: 18%;
  }

  /* In a small window the words need all the room. */
  @media (max-width: 740px) or (max-height: 650px) {
    .signs {
      display: none;
    }
  }
</style>
