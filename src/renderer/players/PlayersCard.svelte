<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash'
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import { GUEST, type PlayerView } from '../../bridge/calls/players'
  import { app } from '../app.svelte'
  import Option from '../ui/Option.svelte'
  import { setBeginner } from './beginner'
  import { players } from './players.svelte'

  const text = $derived(app.text.players)
  const { view } = $derived(players)

  players.recallNotice()
  void players.refresh()

  $effect(() => () => (players.notice = ''))

  function askForName(player?: PlayerView): void {
    app.open(() => import('./NameDialog.svelte'), { player })
  }

  function askToRemove(player: PlayerView): void {
    const name = text.nameOf(player)
    const remove = async (): Promise<void> => {
      const removed = await app.ask('removePlayer', { id: player.id })
      if (removed) players.notice = text.removed(name, removed.backup)
    }
    app.open(() => import('../ui/Confirm.svelte'), {
      question: text.removeQuestion(name),
      detail: text.removeHelp,
      action: text.removeAction,
      onconfirm: () => void players.change(remove),
    })
  }
</script>

{#snippet turn(id: string, label: string)}
  {#if id === view?.current}
    <span class="label playing">{text.playing}</span>
  {:else}
    <button class="button" aria-label={label} onclick={() => players.switchTo(id)}>{text.play}</button>
  {/if}
{/snippet}

<section class="card stack">
  <div class="row spread">
    <h2>{text.title}</h2>
    <button class="button" onclick={() => askForName()}><UserPlus />{text.add}</button>
  </div>
  <p class="muted">{text.help}</p>
  {#if view}
    <ul aria-label={text.title}>
      {#each view.players as player (player.id)}
        {const name = $derived(text.nameOf(player))}
        <li>
          <p><bdi>{name}</bdi></p>
          <button
            class="button quiet"
            aria-label={text.rename(name)}
            title={text.rename(name)}
            onclick={() => askForName(player)}
          >
            <Pencil />
          </button>
          {#if view.players.length > 1}
            <button
              class="button quiet"
              aria-label={text.remove(name)}
              title={text.remove(name)}
              onclick={() => askToRemove(player)}
            >
              <Trash />
            </button>
          {/if}
          {@render turn(player.id, text.playAs(name))}
        </li>
      {/each}
      <li>
        <p>{text.guest} <span class="muted">{text.guestHelp}</span></p>
        {@render turn(GUEST, text.playAsGuest)}
      </li>
    </ul>
  {/if}
  <Option
    label={text.beginnerNow}
    help={text.beginnerHelp}
    checked={app.settings.beginner}
    onchange={setBeginner}
  />
  <!-- A removal takes away the button that had the focus. -->
  {#if players.notice}<p class="notice" tabindex="-1" {@attach (notice) => notice.focus()}>
      {players.notice}
    </p>{/if}
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.5rem;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    min-height: 3.1rem;
    padding: 0.3rem 0.5rem 0.3rem 0.85rem;
    border: 1px solid var(--line);
    border-radius: 0.7rem;
  }

  li:has(.playing) {
    border-color: var(--primary);
  }

  li > p,
  .notice {
    font-weight: 650;
    overflow-wrap: anywhere;
    outline: none;
  }

  li > p {
    flex: 1;
  }

  li .muted {
    margin-inline-start: 0.4rem;
    font-weight: 400;
  }

  .playing {
    padding-inline: 0.5rem;
  }
</style>
