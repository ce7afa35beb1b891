<script lang="ts">
  import { tick } from 'svelte'
  import type { DuelView, PlayView } from '../../../bridge/views'
  import type { Count } from '../../../domain/clues/marks'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import type { Table } from '../../play/board.svelte'

  const { table, view, duel }: { table: Table; view: PlayView; duel: DuelView } = $props()

  const { play, names } = $derived(app.text)
  /** A row for each number of strikes. With all but one digit in place, the last can't be a ball. */
  const rows = $derived(
    Array.from({ length: view.length + 1 }, (_, strikes) => {
      const length = strikes === view.length - 1 ? 1 : view.length + 1 - strikes
      return Array.from({ length }, (_, balls) => ({ strikes, balls }))
    }),
  )
  const counts = $derived(rows.flat())
  const corrections = $state<Record<number, Count>>({})
  const earlier = $derived(duel.answers.map((answer, turn) => corrections[turn] ?? answer))
  let correcting = $state(false)
  let heading: HTMLElement

  $effect(() => heading.focus())

  $effect(() => {
    if (table.refusal?.code !== 'impossibleAnswer') return
    correcting = true
    void tick().then(() => heading.closest('section')?.scrollIntoView({ block: 'end' }))
  })

  function answer(count: Count): void {
    const answers = [...earlier, count]
    table.move(({ id }) => call('answerComputer', { id, answers }))
    table.next(() => void (table.refusal || table.arrivals++))
  }
</script>

<section class="card stack" aria-labelledby="duel-question">
  <div>
    <h2 bind:this={heading} id="duel-question" tabindex="-1">
      {play.computerGuessed(duel.guesses.at(-1) ?? '')}
    </h2>
    <p class="muted">{play.howClose}</p>
  </div>
  <div class="answers">
    {#each rows as row, strikes (strikes)}
      <div class={{ single: row.length === 1, crowded: row.length > 4 || (strikes > 0 && row.length > 3) }}>
        {#each row as count (count.balls)}
          <button class="button" onclick={() => answer(count)}>{names.count(count)}</button>
        {/each}
      </div>
    {/each}
  </div>
  {#if earlier.length > 0}
    <details bind:open={correcting}>
      <summary>{play.earlierAnswers}</summary>
      <div class="row">
        {#each earlier as given, turn (turn)}
          <label>
            <b>{duel.guesses[turn]}</b>
            <select
              class="field"
              value={names.count(given)}
              onchange={({ currentTarget }) => (corrections[turn] = counts[currentTarget.selectedIndex])}
            >
              {#each counts as count (names.count(count))}<option>{names.count(count)}</option>{/each}
            </select>
          </label>
        {/each}
      </div>
    </details>
  {/if}
</section>

<style>
  h2 {
    font-size: 1.3rem;
  }

  .answers {
    display: grid;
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
    padding-inline: 0.1rem;
    line-height: 1.1;
  }

  .crowded > .button {
    font-size: 0.8rem;
  }
</style>
