<script lang="ts">
  import type { DuelView, PlayView } from '../../../bridge/views'
  import type { Count } from '../../../domain/marks'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import type { Table } from '../table.svelte'

  const { table, view, duel }: { table: Table; view: PlayView; duel: DuelView } = $props()

  const { play, names } = $derived(app.text)
  /** Every count that fits in the number. Whether one is possible is for the domain to say. */
  const counts = $derived(
    Array.from({ length: view.length + 1 }, (_, strikes) =>
      Array.from({ length: view.length + 1 - strikes }, (_, balls) => ({ strikes, balls })),
    ).flat(),
  )
  const corrections = $state<Record<number, Count>>({})
  const earlier = $derived(duel.answers.map((answer, turn) => corrections[turn] ?? answer))
  let correcting = $state(false)
  let heading: HTMLElement

  $effect(() => heading.focus())

  $effect(() => {
    if (table.refusal?.code === 'impossibleAnswer') correcting = true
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
    {#each counts as count (names.count(count))}
      <button class="button" onclick={() => answer(count)}>{names.count(count)}</button>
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
    outline: none;
    font-size: 1.3rem;
  }

  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.3rem, 1fr));
    gap: 0.35rem;
  }

  .button {
    padding-inline: 0.2rem;
  }
</style>
