<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { untrack } from 'svelte'
  import type { ReviewView } from '../../bridge/calls/analysis'
  import type { HistoryRow } from '../../bridge/calls/stats'
  import { dayOf } from '../../domain/days'
  import { mean } from '../../messages/numbers'
  import { smallGridOf } from '../../domain/clues/boards'
  import { app } from '../app.svelte'
  import Verdict from '../coach/Verdict.svelte'
  import { visit } from '../shell/navigation'
  import MiniGrid from '../ui/MiniGrid.svelte'
  import { choices } from './choices.svelte'
  import LeaveOut from './LeaveOut.svelte'

  const { row, review }: { row: HistoryRow; review?: ReviewView } = $props()

  const { stats, names, dates, play, result } = $derived(app.text)
  const rival = $derived(row.rival?.kind === 'computer' ? names.level[row.rival.level] : row.rival?.name)
  const remark = $derived(row.leftOut ? result.leftOut : !row.counted && stats.notCounted)

  function open(): void {
    choices.opened = row.id
    visit(row.rules.game, row.id)
  }

  function refocus(button: HTMLElement): void {
    if (untrack(() => choices.opened) !== row.id) return
    choices.opened = undefined
    button.focus()
  }
</script>

<!-- The row takes the click. The button is there for the keyboard. -->
<tr onclick={open}>
  <td>
    <button {@attach refocus}>
      {dates.day(dayOf(row.at))} <span class="muted">{row.at.slice(11, 16)}</span>
    </button>
  </td>
  <td>
    {names.mode[row.mode]}
    <span class="muted">
      {[rival, row.day !== dayOf(row.at) && row.day && dates.day(row.day), app.fullRulesName(row.rules)]
        .filter(Boolean)
        .join(' · ')}
    </span>
  </td>
  <td>
    <span class="answer">
      <MiniGrid rows={smallGridOf(row.clues, row.clues.length)} /><b>
        {app.capitals(row.secret ?? '', row.rules)}
      </b>
    </span>
  </td>
  <td>
    <span class={['outcome', row.outcome]}>
      {row.gaveUp ? stats.gaveUp : row.outcome ? names.outcome[row.outcome] : stats.unfinished}
    </span>
    {row.outcome === 'won' ? stats.wonIn(row.turns) : stats.after(row.turns)}
    {#if row.helped}<span class="muted helped"><Lightbulb />{play.helped}</span>{/if}
    {#if remark}<span class="muted">· {remark}</span>{/if}
  </td>
  <td>
    <span class="review">
      <b>{typeof review?.skill === 'number' ? Math.round(review.skill) : mean(null)}</b>
      {#each review?.verdicts.slice(-row.clues.length) ?? [] as verdict, turn (turn)}<Verdict
          {verdict}
          signOnly
        />{/each}
      {#if row.outcome}<LeaveOut {row} />{/if}
    </span>
  </td>
</tr>

<style>
  tr {
    cursor: pointer;
  }

  tr:hover {
    background: var(--raised);
  }

  button {
    min-height: 24px;
    text-align: start;
  }

  .answer {
    --dot: 0.34rem;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.3rem;
    margin-block: -0.25rem;
  }

  .review {
    display: flex;
    align-items: center;
    gap: 0.12rem;
    font-size: 0.8rem;
  }

  .review > b {
    width: 2.1rem;
    font-size: 1rem;
  }

  .outcome {
    display: inline-block;
    min-width: 2.9rem;
    white-space: nowrap;
    margin-right: 0.3rem;
    padding-inline: 0.45rem;
    border: 1px solid var(--edge);
    border-radius: 0.35rem;
    font-size: 0.85rem;
    font-weight: 700;
    text-align: center;
  }

  .won {
    border-color: var(--matched);
    background: var(--matched);
    color: var(--on-lamp);
  }

  .helped {
    display: inline-flex;
    align-items: center;
    margin-left: 0.3rem;
    vertical-align: bottom;
  }

  @media (max-width: 740px) {
    tr {
      display: grid;
      grid-template-columns: 1fr 1fr;
      align-items: center;
      border-bottom: 1px solid var(--line);
    }

    tr > td {
      padding: 0.25rem;
      border: 0;
    }
  }
</style>
