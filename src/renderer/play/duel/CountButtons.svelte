<script lang="ts">
  import type { Count } from '../../../domain/clues/marks'
  import { app } from '../../app.svelte'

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
  const label = (count: Count): string => app.text.names.count(count).replace(/(\d) /g, '$1\u00a0')
</script>

<div class="answers">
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
    display: grid;
    flex: 1 1 11rem;
    grid-template-columns: 1fr 1fr;
    gap: 0.35rem;
  }

  .answers > div {
    display: flex;
    gap: 0.35rem;
  }

  .answers > :not(.single) {
    grid-column: span 2;
  }

  .button {
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    min-width: 0;
    padding-inline: 0.3rem;
    font-size: 0.95rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .signs {
    display: flex;
    justify-content: center;
    gap: 0.2rem;
    width: 100%;
  }

  i {
    flex: 0 1 1.3rem;
    align-self: center;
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
