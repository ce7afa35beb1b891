<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap'
  import type { PlayView } from '../../bridge/calls/play'
  import { kindWordOn, scoreLine, summaryOf } from '../../messages/verdicts'
  import { app } from '../app.svelte'
  import { nameOf } from '../play/sides'
  import { query } from '../query.svelte'
  import { tileCapitals } from '../ui/tile-language'
  import Figures from './Figures.svelte'
  import { analyse } from './places.svelte'
  import Score from './Score.svelte'

  const { view }: { view: PlayView } = $props()

  const capitals = tileCapitals()
  const { coach } = $derived(app.text)
  const { id, duel } = $derived(view)
  const turns = $derived(view.clues.length)
  const reply = query('review', () => ({ id }), { quiet: true, about: () => turns })
  const review = $derived(reply.current)
  const guesses = $derived(view.clues.map(({ guess }) => capitals(guess)))
  const score = $derived(
    review && scoreLine(app.text, view.ending?.solved ? turns : null, review.coachGuesses, view.limit),
  )
</script>

{#if app.settings.beginner}
  <p class="kind" role="group" aria-label={coach.title}>
    {review ? kindWordOn(app.text, review, guesses) : ''}
  </p>
{:else}
  <div class="summary" role="group" aria-label={coach.title}>
    <Figures {review} hasLuck={!view.variant.dodges} />
    <div class="beside">
      <p>
        {#if !review}
          <span class="muted">{reply.problem ? app.text.problem(reply.problem) : coach.working}</span>
        {:else}
          {summaryOf(app.text, review, guesses)}
        {/if}
      </p>
      <div class="buttons">
        <button class="button" onclick={() => analyse(id)}><GraduationCap />{coach.review}</button>
        {#if score}<Score {score} onclick={() => analyse(id, { side: 'coach' })} />{/if}
        {#if duel?.half.clues.length}
          <button class="button" onclick={() => analyse(id, { side: 'rival' })}>
            <span>{coach.reviewOf(nameOf(app.text, duel, 'rival'))}</span>
          </button>
        {/if}
      </div>
    </div>
  </div>
{/if}

<style>
  .summary {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2rem 0.7rem;
  }

  .beside {
    display: grid;
    flex: 1 1 13rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }

  .buttons {
    display: flex;
    align-items: center;
    gap: 0.35rem 0.6rem;
    font-size: 0.93rem;
  }

  /* A duel has a review for each side. */
  .buttons:has(.button ~ .button) {
    flex-wrap: wrap;
  }

  p {
    align-content: center;
    min-height: 2lh;
    font-size: 0.9rem;
    line-height: 1.15;
  }

  .kind {
    font-size: 1.1rem;
    font-weight: 680;
    text-align: center;
  }

  .button > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .button {
    flex: 1 0 auto;
    min-height: 1.9rem;
    padding-inline: 0.5rem;
  }

  .button ~ .button {
    flex-shrink: 1;
    min-width: 0;
  }
</style>
