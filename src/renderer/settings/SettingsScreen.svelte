<script lang="ts">
  import Info from '@lucide/svelte/icons/info'
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import ScrollText from '@lucide/svelte/icons/scroll-text'
  import { Mark } from '../../domain/clues/marks'
  import { countName } from '../../messages/describe'
  import { app } from '../app.svelte'
  import PlayersCard from '../players/PlayersCard.svelte'
  import { sound } from '../sound'
  import { catchFocus } from '../ui/focus'
  import Option from '../ui/Option.svelte'
  import Segments from '../ui/Segments.svelte'
  import Tiles from '../ui/Tiles.svelte'
  import { historyWork } from './history-work.svelte'
  import HistoryCard from './HistoryCard.svelte'
  import SharingCard from './SharingCard.svelte'

  const text = $derived(app.text.app)

  // An outcome that was shown here has been seen.
  $effect(() => () => historyWork.dismiss())

  function setSound(on: boolean): void {
    void app.change({ sound: on })
    sound('feedback')
  }
</script>

<div class="page stack">
  <h1 tabindex="-1" {@attach catchFocus}>{text.settings}</h1>
  <div class="columns">
    <section class="card stack">
      <h2>{text.lookAndSound}</h2>
      <Segments
        legend={text.language}
        options={['system', 'ko', 'en'] as const}
        value={app.settings.language}
        label={(language) => text.languages[language]}
        onchange={(language) => app.change({ language })}
      />
      <Segments
        legend={text.theme}
        options={['system', 'day', 'night'] as const}
        value={app.settings.theme}
        label={(theme) => text.themes[theme]}
        onchange={(theme) => app.change({ theme })}
      />
      <Segments
        legend={text.counts}
        options={['words', 'short'] as const}
        value={app.settings.shortCounts ? 'short' : 'words'}
        label={(form) => countName(app.text, { strikes: 1, balls: 1 }, form === 'short')}
        onchange={(form) => app.change({ shortCounts: form === 'short' })}
      />
      <div class="row spread">
        <Option
          label={text.colourBlind}
          help={text.colourBlindHelp}
          checked={app.settings.colourBlind}
          onchange={(colourBlind) => app.change({ colourBlind })}
        />
        <Tiles tiles={[...'abc']} marks={Object.values(Mark)} />
      </div>
      <Option label={text.sound} help={text.soundHelp} checked={app.settings.sound} onchange={setSound} />
    </section>
    <HistoryCard />
  </div>
  <SharingCard />
  <PlayersCard />
  <section class="card row">
    <h2>{text.help}</h2>
    <button class="button" onclick={() => app.open(() => import('./Shortcuts.svelte'), {})}>
      <Keyboard />{text.shortcuts}
    </button>
    {#if app.facts.desktop}
      <button class="button" onclick={() => app.ask('reveal', { what: 'log' })}>
        <ScrollText />{text.showLog}
      </button>
    {/if}
    <button class="button" onclick={() => app.open(() => import('./About.svelte'), {})}>
      <Info />{text.about}
    </button>
  </section>
</div>

<style>
  .page,
  .columns {
    --column: 24rem;
    gap: var(--gap);
  }

  h1 {
    font-size: 1.5rem;
  }

  .page :global(.card) {
    gap: 1rem;
    padding: 1.2rem 1.4rem;
  }

  .row > h2 {
    margin-right: auto;
  }
</style>
