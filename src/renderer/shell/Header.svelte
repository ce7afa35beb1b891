<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column'
  import GraduationCap from '@lucide/svelte/icons/graduation-cap'
  import SettingsIcon from '@lucide/svelte/icons/settings'
  import Sun from '@lucide/svelte/icons/sun'
  import { GAMES } from '../games'
  import { app } from '../app.svelte'
  import logo from '../icon.svg'
  import PlayerSwitcher from '../players/PlayerSwitcher.svelte'
  import { go, isGame, SCREENS } from './navigation'

  const ICONS = { today: Sun, coach: GraduationCap, stats: ChartColumn, settings: SettingsIcon }
  const { today, coach, stats, games } = $derived(app.text)
  const labels = $derived({
    today: today.title,
    coach: coach.title,
    stats: stats.title,
    settings: app.text.app.settings,
  })
</script>

<header class="page row">
  <p class="row brand"><img src={logo} alt="" /><span>{app.text.app.name}</span></p>
  <PlayerSwitcher />
  <nav class="row" aria-label={app.text.app.navigation}>
    {#each SCREENS as screen (screen)}
      {const Icon = $derived(isGame(screen) ? GAMES[screen].icon : ICONS[screen])}
      <a
        href="#{screen}"
        draggable="false"
        aria-current={app.screen === screen ? 'page' : undefined}
        onclick={(event) => {
          event.preventDefault()
          go(screen)
        }}
      >
        <Icon /><span>{isGame(screen) ? games[screen].name : labels[screen]}</span>
      </a>
    {/each}
  </nav>
</header>

<style>
  header {
    padding-block: 0.45rem 0.2rem;
    user-select: none;
  }

  .brand {
    font-size: 1.2rem;
    font-weight: 850;
    letter-spacing: -0.01em;
  }

  .brand > img {
    width: 2.1rem;
    height: 2.1rem;
  }

  nav {
    margin-inline-start: auto;
    gap: 0.2rem;
  }

  a {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.4rem 0.75rem;
    border-radius: 0.6rem;
    color: var(--muted);
    font-weight: 680;
    text-decoration: none;
  }

  a:hover {
    color: var(--ink);
  }

  a[aria-current] {
    background: var(--primary);
    color: var(--on-primary);
  }

  /* In a narrow window only the current screen keeps its name in sight. */
  @media (max-width: 800px) {
    header {
      padding: 0.25rem 0.5rem 0;
    }

    .brand > img {
      width: 1.7rem;
      height: 1.7rem;
    }

    a {
      padding: 0.3rem 0.6rem;
    }

    :is(.brand, a:not([aria-current])) > span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }

  @media (forced-colors: active) {
    a[aria-current] {
      text-decoration: underline;
    }
  }
</style>
