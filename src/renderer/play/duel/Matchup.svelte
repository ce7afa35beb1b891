<script lang="ts">
  import type { Outcome } from '../../../domain/play/modes'
  import { app } from '../../app.svelte'

  /* The two who are about to play, and how their earlier duels went. */

  const { player, rival, record }: { player: string; rival: string; record?: Record<Outcome, number> } =
    $props()

  const { duel: text } = $derived(app.text)
  const { won, drawn, lost } = $derived(record ?? { won: 0, drawn: 0, lost: 0 })
</script>

<section class="panel" aria-label={text.matchup}>
  <p class="unseen">{text.score(player, won, lost, rival, drawn)}</p>
  <div aria-hidden="true">
    <b class="name">{player}</b>
    <b class="tile">{won}</b>
    <b>:</b>
    <b class="tile">{lost}</b>
    <b class="name">{rival}</b>
  </div>
  <p class="muted">{text.duelsSoFar(won + drawn + lost, drawn)}</p>
</section>

<style>
  section {
    --tile: 3.4rem;
    position: relative;
    display: grid;
    align-content: center;
    gap: 0.3rem;
    text-align: center;
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5em;
    font-size: calc(var(--tile) * 0.4);
  }

  .tile {
    width: auto;
    min-width: var(--tile);
    padding-inline: 0.15em;
    color: var(--exist);
  }

  .name {
    padding-inline: 0.3em;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .name:first-child {
    text-align: end;
  }
</style>
