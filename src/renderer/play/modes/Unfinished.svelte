<script lang="ts">
  import type { PlayView } from '../../../bridge/calls/play'
  import { smallGridOf } from '../../../domain/clues/boards'
  import { app } from '../../app.svelte'
  import MiniGrid from '../../ui/MiniGrid.svelte'
  import { nameOf } from '../sides'

  const { views, onopen }: { views: PlayView[]; onopen: (view: PlayView) => void } = $props()

  const { play, names, stats, dates } = $derived(app.text)
  const id = $props.id()

  function occasion({ mode, day, duel }: PlayView): string {
    return [names.mode[mode], day && dates.day(day), duel && nameOf(app.text, duel, 'rival')]
      .filter(Boolean)
      .join(' · ')
  }
</script>

{#if views.length > 0}
  <section class="card stack" aria-labelledby={id}>
    <h2 {id}>{play.unfinished}</h2>
    <ul class="columns">
      {#each views as view (view.id)}
        <li>
          <button class="button" onclick={() => onopen(view)}>
            <span class="unseen">{play.resume}</span>
            <span class="words">
              <b>{app.titleOf(view.rules, app.fullRulesName(view.rules))}</b>
              <span class="muted">{occasion(view)} · {stats.guesses(view.clues.length)}</span>
            </span>
            <MiniGrid rows={smallGridOf(view.clues, 4)} />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    --column: 17rem;
    --dot: 0.55rem;
    gap: 0.5rem;
  }

  button {
    width: 100%;
    height: 100%;
    padding-block: 0.45rem;
    border-color: var(--grid);
    text-align: start;
  }

  .words {
    display: grid;
    flex: 1;
  }
</style>
