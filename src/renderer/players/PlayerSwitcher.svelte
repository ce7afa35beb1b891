<script lang="ts">
  import { GUEST } from '../../bridge/calls/players'
  import { app } from '../app.svelte'
  import { players } from './players.svelte'

  const text = $derived(app.text.players)
  const { view } = $derived(players)

  void players.refresh()
</script>

<svelte:window onfocus={() => players.refresh()} />

{#snippet choice(id: string, name: string)}
  <button
    aria-pressed={id === view?.current}
    title={name}
    data-initial={id === GUEST ? '?' : [...name][0]}
    onclick={() => players.switchTo(id)}
  >
    <bdi>{name}</bdi>
  </button>
{/snippet}

<!-- Also for a guest, and for a player who was removed in another window. -->
{#if view?.players.some(({ id }) => id !== view.current)}
  <div class="segments" role="group" aria-label={text.switcher}>
    {#each view.players as player (player.id)}{@render choice(player.id, text.nameOf(player))}{/each}
    {@render choice(GUEST, text.guest)}
  </div>
{/if}

<style>
  .segments > button {
    max-width: 7rem;
    padding: 0.2rem 0.6rem;
    font-size: 0.88rem;
  }

  /* In a narrow window the header stays one row: the others show only their initials. */
  @media (max-width: 620px) {
    .segments > button {
      min-width: 24px;
      max-width: 5.2rem;
      padding: 0.15rem 0.35rem;
    }

    [aria-pressed='false']::before {
      content: attr(data-initial) / '';
    }

    [aria-pressed='false'] > bdi {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
