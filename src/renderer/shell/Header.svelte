<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column'
  import Diamond from '@lucide/svelte/icons/diamond'
  import SettingsIcon from '@lucide/svelte/icons/settings'
  import WholeWord from '@lucide/svelte/icons/whole-word'
  import { app } from '../app.svelte'
  import icon from '../icon.svg'
  import { anticipate, go, SCREENS } from './navigation'

  const ICONS = { baseball: Diamond, word: WholeWord, stats: ChartColumn, settings: SettingsIcon }
  const labels = $derived({
    ...app.text.names.game,
    stats: app.text.stats.title,
    settings: app.text.app.settings,
  })
</script>

<header class="page row spread">
  <p class="row brand"><img src={icon} alt="" />{app.text.app.name}</p>
  <nav class="row" aria-label={app.text.app.navigation}>
    {#each SCREENS as screen (screen)}
      {const Icon = $derived(ICONS[screen])}
      <a
        href="#{screen}"
        draggable="false"
        onpointerenter={() => anticipate(screen)}
        onfocus={() => anticipate(screen)}
        aria-current={app.screen === screen ? 'page' : undefined}
        onclick={(event) => {
          event.preventDefault()
          go(screen)
        }}
      >
        <Icon />{labels[screen]}
      </a>
    {/each}
  </nav>
</header>

<style>
  header {
    padding-block: 0.35rem 0.2rem;
    user-select: none;
  }

  .brand {
    font-size: 1.2rem;
    font-weight: 850;
    letter-spacing: -0.01em;
  }

  img {
    width: 2.1rem;
    height: 2.1rem;
  }

  nav {
    gap: 0.2rem;
  }

  a {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.5rem 0.75rem;
    border-radius: 0.6rem;
    color: var(--muted);
    font-weight: 680;
    text-decoration: none;
  }

  a:hover,
  a[aria-current] {
    color: var(--ink);
  }

  /* A seam of stitches. */
  a[aria-current]::after {
    content: '';
    position: absolute;
    inset: auto 0.75rem 0.05rem;
    height: 0.24rem;
    background: repeating-linear-gradient(115deg, var(--stitch) 0 0.17rem, transparent 0.2rem 0.36rem);
  }

  @media (forced-colors: active) {
    a[aria-current] {
      text-decoration: underline;
    }
  }
</style>
