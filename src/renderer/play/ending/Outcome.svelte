<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import Handshake from '@lucide/svelte/icons/handshake'
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { Ending, PlayView } from '../../../bridge/calls/play'
  import { directionOf } from '../../../domain/lists/languages'
  import { smallGridOf } from '../../../domain/clues/boards'
  import { scoreLine } from '../../../messages/share'
  import { praiseFor } from '../../../messages/verdicts'
  import { app } from '../../app.svelte'
  import { GAMES } from '../../games'
  import MiniGrid from '../../ui/MiniGrid.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import { headline, nameOf } from '../sides'

  const { view, ending, fresh }: { view: PlayView; ending: Ending; fresh: boolean } = $props()

  const SHOWN_ROWS = 7
  const capitals = tileCapitals()
  const { result, play, names, duel: text } = $derived(app.text)
  const { duel } = $derived(view)
  const isPair = $derived(duel?.rival.kind === 'person')
  const isWin = $derived(ending.outcome === 'won' || (isPair && ending.outcome === 'lost'))
  const praise = $derived(
    isWin &&
      !duel &&
      praiseFor(app.text, view.clues.length, GAMES[view.rules.game].usualGuesses(view), view.limit),
  )
  const remarks = $derived([
    duel &&
      isPair &&
      ending.gaveUp &&
      text.gaveUp(nameOf(app.text, duel, ending.outcome === 'won' ? 'rival' : 'player')),
    ending.outcome === 'drawn' && !ending.solved && text.nobodyFound,
    duel?.corrected && text.corrected,
    view.helped && play.helped,
    ending.leftOut && result.leftOut,
  ])
</script>

<div class={['panel', { isWin, fresh, duel }]}>
  {#if duel}{const Sign = $derived(isWin ? Trophy : ending.outcome === 'drawn' ? Handshake : Flag)}<Sign
    />{/if}
  <div class="words">
    {#if praise}<p class="cry">{praise}</p>{/if}
    <h2 class={{ cry: !praise }}>{headline(app.text, view)}</h2>
    <p>
      <span class="muted">
        {duel && isPair
          ? text.secretOf(nameOf(app.text, duel, 'rival'))
          : view.variant.boards > 1
            ? result.answers
            : result.answer}
      </span>
      <b class="secret">{capitals(ending.secret)}</b>
    </p>
    {#if duel && isPair}
      <p>
        <span class="muted">{text.secretOf(nameOf(app.text, duel, 'player'))}</span>
        <b class="secret">{capitals(duel.secret ?? '')}</b>
      </p>
    {:else if ending.definition}
      {const { partOfSpeech, language, text: meaning } = $derived(ending.definition)}
      <p class="meaning">
        {#if partOfSpeech}<i class="muted">{names.partOfSpeech[partOfSpeech]}</i>{/if}
        <span lang={language} dir="auto">{meaning}</span>
      </p>
    {/if}
    {#if remarks.some(Boolean)}<p class="muted">{remarks.filter(Boolean).join(' · ')}</p>{/if}
  </div>
  {#if !duel}
    <div class="score" dir={directionOf(ending.secret)}>
      {#if view.limit}<b dir="ltr">{scoreLine(view)}</b>{/if}
      <MiniGrid rows={smallGridOf(view.clues, SHOWN_ROWS)} />
    </div>
  {/if}
</div>

<style>
  .panel {
    --dot: clamp(0.5rem, 1.6vh, 0.85rem);
    display: flex;
    align-items: center;
    gap: 1rem;
    box-shadow: none;
  }

  .isWin {
    background: radial-gradient(
        120% 140% at 0 0,
        color-mix(in srgb, var(--matched) 22%, transparent),
        transparent 60%
      )
      var(--panel);
  }

  .duel > :global(.lucide) {
    font-size: clamp(2rem, 10vh, 5.5rem);
    stroke-width: 1.4;
  }

  .isWin > :global(.lucide) {
    color: var(--exist);
  }

  @media (min-height: 621px) and (min-width: 741px) {
    .duel {
      flex-direction: column;
      justify-content: center;
      gap: 0.5rem;
      text-align: center;
    }

    .duel > .words {
      flex: none;
    }
  }

  .words {
    display: grid;
    flex: 1;
    gap: 0.15rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1rem;
  }

  .cry {
    font-size: clamp(1.3rem, 3.8vh, 2rem);
    font-weight: 880;
    letter-spacing: -0.015em;
    line-height: 1.15;
  }

  .isWin .cry {
    color: var(--exist);
    text-shadow: 0 0 0.7em color-mix(in srgb, var(--exist) 45%, transparent);
  }

  .isWin.fresh .cry {
    animation: cry 0.5s 0.25s cubic-bezier(0.2, 1.6, 0.4, 1) backwards;
  }

  @keyframes cry {
    from {
      scale: 0.3;
    }
  }

  .secret {
    margin-left: 0.2rem;
    font-size: 1.2rem;
    letter-spacing: 0.06em;
  }

  .meaning {
    font-size: 0.93rem;
    line-height: 1.25;
  }

  .score {
    display: grid;
    justify-items: center;
    gap: 0.2rem;
    font-size: 1.2rem;
  }
</style>
