<script lang="ts">
  import { app } from '../../app.svelte'
  import CountSigns from '../../ui/CountSigns.svelte'
  import Tiles from '../../ui/Tiles.svelte'

  /* One guess against a secret, with a line from each hit to the digit that it found. */

  const [SECRET, GUESS] = [[...'425'], [...'456']]
  const MARKS = { secret: ['G', undefined, 'Y'], guess: ['G', 'Y', undefined] } as const
  const text = $derived(app.text.games.baseball.picture)
  const id = $props.id()
</script>

<section class="panel" aria-labelledby={id}>
  <h2 {id}>{text.title}</h2>
  <div class="figure">
    <span class="muted">{text.secret}</span>
    <Tiles tiles={SECRET} marks={MARKS.secret} label={SECRET.join(' ')} />
    <svg viewBox="0 0 322 70" aria-hidden="true">
      <path class="strike" d="M50 8V62" />
      <path class="ball" d="M161 62C161 28 272 42 272 8" />
    </svg>
    <span class="muted">{text.guess}</span>
    <Tiles tiles={GUESS} marks={MARKS.guess} label={GUESS.join(' ')} />
  </div>
  <div class="key">
    <CountSigns count={{ strikes: 1, balls: 0 }} />
    <p><span class="unseen">{app.countName({ strikes: 1, balls: 0 })}:</span> {text.strike}</p>
    <CountSigns count={{ strikes: 0, balls: 1 }} />
    <p><span class="unseen">{app.countName({ strikes: 0, balls: 1 })}:</span> {text.ball}</p>
  </div>
  <p class="muted">{text.onlyCounts}</p>
</section>

<style>
  section {
    --tile: clamp(2.2rem, 6.6vh, 3.2rem);
    position: relative;
    display: grid;
    justify-items: center;
    gap: clamp(0.5rem, 2vh, 1.1rem);
    padding-block: clamp(0.6rem, 2.4vh, 1.3rem);
    text-align: center;
  }

  .figure {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0 0.8rem;
    width: 100%;
  }

  .figure > .muted {
    grid-column: 1;
    text-align: end;
  }

  .figure > :global(.tiles) {
    grid-column: 2;
  }

  svg {
    grid-column: 2;
    width: calc(var(--tile) * 3.22);
    fill: none;
    stroke-linecap: round;
    stroke-width: 7;
  }

  .strike {
    stroke: var(--matched);
  }

  .ball {
    stroke: var(--exist);
    stroke-dasharray: 1 14;
  }

  .key {
    --tile: 2.6rem;
    display: grid;
    grid-template-columns: auto auto;
    align-items: center;
    gap: 0.5rem 0.7rem;
    text-align: start;
  }

  .key > :global(.count) {
    justify-self: end;
  }
</style>
