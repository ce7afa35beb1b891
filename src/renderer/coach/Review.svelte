<script lang="ts">
  import { onMount } from 'svelte'
  import type { Reply } from '../../bridge/calls'
  import type { PlayView } from '../../bridge/calls/play'
  import { capitals } from '../../messages/wording'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import ClueRow from '../ui/ClueRow.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Thinking from './Thinking.svelte'
  import Gauge from './Gauge.svelte'

  const { view }: { view: PlayView } = $props()

  const { coach } = $derived(app.text)
  let reply = $state.raw<Reply<'review'>>()

  onMount(() => {
    void call('review', { id: view.id }).then((answer) => (reply = answer))
    return () => reply ?? call('cancelCoach', {})
  })
</script>

<Dialog title={coach.review} width="56rem">
  {#if !reply}
    <Thinking />
  {:else if !reply.ok}
    <p class="alarm" role="alert">{app.text.problem(reply.refusal)}</p>
  {:else}
    {const review = $derived(reply.value)}
    <div class="panel">
      <table>
        <thead>
          <tr class="label">
            {#each [coach.guess, coach.candidates, coach.coachsGuess, coach.cost, coach.skill, coach.luck] as heading (heading)}
              <th scope="col">{heading}</th>
            {/each}
          </tr>
        </thead>
        {#each review.guesses as { before, after, best, cost, skill, luck, exact, lesson }, turn (turn)}
          <tbody>
            <tr>
              <th scope="row"><ClueRow clue={view.clues[turn]} /></th>
              <td>{coach.narrowed(before, after)}</td>
              <td><b>{capitals(best)}</b></td>
              <td>{exact ? '' : '≈ '}{cost.toFixed(2)}</td>
              <td><Gauge value={skill} /></td>
              <td><Gauge value={luck} muted /></td>
            </tr>
            {#if lesson}<tr><td class="muted lesson" colspan="6">{coach.lesson(lesson)}</td></tr>{/if}
          </tbody>
        {/each}
        <tfoot>
          <tr>
            <th scope="row" colspan="4">{coach.overall}</th>
            <td><Gauge value={review.skill} /></td>
            <td><Gauge value={review.luck} muted /></td>
          </tr>
        </tfoot>
      </table>
    </div>
    <div class="columns">
      <section class="stack">
        <h3>{coach.coachsPlay}</h3>
        <ol class="panel stack">
          {#each review.coachsPlay as clue, turn (turn)}<li><ClueRow {clue} worded /></li>{/each}
        </ol>
      </section>
      <div class="stack muted">
        <p>{coach.method}</p>
        {#if !review.exact}<p>{coach.estimate}</p>{/if}
      </div>
    </div>
  {/if}
</Dialog>

<style>
  .panel {
    --tile: 1.9rem;
    gap: 0.25rem;
    box-shadow: none;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.35rem 0.7rem 0.35rem 0;
    text-align: start;
  }

  tbody,
  tfoot {
    border-top: 1px solid var(--line);
  }

  .lesson {
    padding-top: 0;
  }
</style>
