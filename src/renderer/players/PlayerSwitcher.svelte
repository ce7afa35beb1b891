<script lang="ts">
  import { GUEST } from '../../bridge/calls/players'
  import { app } from '../app.svelte'
  import Menu from '../ui/Menu.svelte'
  import { players } from './players.svelte'

  const text = $derived(app.text.players)
  const { view } = $derived(players)
  const items = $derived(
    [...(view?.players ?? []), { id: GUEST, number: 0, name: text.guest }].map((player) => ({
      label: text.nameOf(player),
      isCurrent: player.id === view?.current,
      choose: () => players.switchTo(player.id),
    })),
  )

  void players.refresh()
</script>

<svelte:window onfocus={() => players.refresh()} />

<!-- Also for a guest, and for a player who was removed in another window. -->
{#if view?.players.some(({ id }) => id !== view.current)}
  <div>
    <Menu label={text.switcher} chosen={items.find(({ isCurrent }) => isCurrent)?.label ?? '…'} {items} />
  </div>
{/if}

<style>
  div {
    display: flex;
    max-width: clamp(5.5rem, 16vw, 12rem);
  }
</style>
