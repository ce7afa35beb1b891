<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap'
  import type { PlayView } from '../../bridge/views'
  import { scoreLine, shareText, symbolRows } from '../../messages/share'
  import { capitals } from '../../messages/wording'
  import { app } from '../app.svelte'
  import CopyButton from '../ui/CopyButton.svelte'
  import { isRepeatable, newGame } from './actions'
  import Countdown from './Countdown.svelte'
  import { headline } from './headline'
  import Record from './Record.svelte'
  import type { Table } from './board.svelte'

  const { table, view, ending }: { table: Table; view: PlayView; ending: NonNullable<PlayView['ending']> } =
    $props()

  const SHOWN_ROWS = 9
  const { play, coach } = $derived(app.text)
  const canQuit = $derived(table.game === 'baseball' && app.facts.desktop)
  const repeats = $derived(isRepeatable(view))
</script>

<section class="card" aria-label={play.result}>
  <div class="summary">
    <div class="words">
      <h2>{headline(app.text, view)}</h2>
      <p>
        <span class="muted">{play.answer}</span>
        <b class="secret">{capitals(ending.secret)}</b>
        {#if view.helped}<span class="muted">· {play.helped}</span>{/if}
      </p>
      {#if ending.definition}
        <p>
          <i class="muted">{play.partOfSpeech[ending.definition.partOfSpeech]}</i>
          <span lang="en">{ending.definition.text}</span>
        </p>
      {/if}
      {#if view.mode === 'daily' && view.day === app.today}<Countdown />{/if}
    </div>
    <div class="score">
      {#if view.limit}<b>{scoreLine(view)}</b>{/if}
      <pre aria-hidden="true">{symbolRows(view.clues.slice(-SHOWN_ROWS), app.settings.colourBlind)}</pre>
    </div>
  </div>
  {#if !view.duel}{#key view.id}<Record rules={view.rules} daily={view.mode === 'daily'} />{/key}{/if}
  <div class="actions" style:--lead={canQuit ? 2 : 1}>
    {#if repeats}<button class="button primary" onclick={() => newGame(table)}>{play.playAgain}</button>{/if}
    <CopyButton
      primary={!repeats}
      label={play.share}
      text={shareText(app.text, view, app.settings.colourBlind)}
    />
    <button class="button" onclick={() => (app.dialog = { name: 'review', view })}>
      <GraduationCap />{coach.review}
    </button>
    <CopyButton label={play.challengeFriend} text={play.invitation(ending.code)} />
    {#if !repeats}<button class="button" onclick={() => newGame(table)}>{play.keepPractising}</button>{/if}
    {#if canQuit}
      <button class="button" onclick={() => app.ask('quit', {})}>{play.quit}</button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: clamp(0.5rem, 5vh - 1.3rem, 1.6rem);
    padding-inline: clamp(1rem, 4vh - 0.4rem, 1.8rem);
  }

  .summary {
    display: flex;
    align-items: center;
    gap: 1rem;
  }

  .words {
    display: grid;
    flex: 1;
    gap: clamp(0.15rem, 1.5vh - 0.4rem, 0.5rem);
  }

  h2 {
    font-size: clamp(1.3rem, 3.8vh, 1.8rem);
    font-weight: 820;
    letter-spacing: -0.015em;
  }

  .secret {
    margin-left: 0.2rem;
    font-size: 1.25rem;
    letter-spacing: 0.06em;
  }

  .score {
    text-align: center;
  }

  .score > b {
    font-size: 1.5rem;
    font-weight: 820;
  }

  pre {
    font: inherit;
    font-size: clamp(0.65rem, 2.4vh - 0.2rem, 1.05rem);
    line-height: 1.2;
  }

  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }

  .actions > :global(:first-child) {
    grid-column: span var(--lead);
  }
</style>
