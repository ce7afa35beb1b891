<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Reply } from '../../bridge/calls'
  import type { Friend } from '../../bridge/calls/friends'
  import { GUEST, LONGEST_PLAYER_NAME } from '../../bridge/calls/players'
  import type { Problem } from '../../bridge/problems'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { otherGames } from '../other-results/state.svelte'
  import { players } from '../players/players.svelte'
  import { query, refreshQueries } from '../query.svelte'
  import Confirm from '../ui/Confirm.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Option from '../ui/Option.svelte'
  import Select from '../ui/Select.svelte'

  /* Who is in the tables: this player in the others', and each friend in this player's. */

  const { friends: text, otherResults } = $derived(app.text)
  const reply = query('friends', () => ({}))
  const friends = $derived(reply.value ?? [])
  let wanted = $state<string>()
  const friend = $derived(friends.find(({ name }) => name === wanted) ?? friends.at(0))
  const others = $derived(friends.filter((other) => other !== friend).map(({ name }) => name))
  let newName = $derived(friend?.name ?? '')
  let into = $derived.by((): string | undefined => void friend)
  let doomed = $state.raw<Friend>()
  let problem = $state.raw<Problem>()
  let isBusy = false
  const canJoin = $derived(players.view && players.view.players.length > 1 && players.view.current !== GUEST)

  /** `then` is the friend to show afterwards. */
  async function change(ask: () => Promise<Reply<'renameFriend'>>, then?: string): Promise<void> {
    if (isBusy) return
    isBusy = true
    const done = await ask()
    const fresh = await call('friends', {})
    problem = done.ok ? undefined : done.refusal
    if (done.ok) wanted = then
    if (fresh.ok) reply.set(fresh.value)
    isBusy = false
    refreshQueries()
  }

  function rename(event: SubmitEvent, { name }: Friend): void {
    event.preventDefault()
    const to = newName.trim()
    if (to === '') problem = { code: 'fillIn' }
    else if (to !== name)
      void change(() => call('renameFriend', { name, to: to.slice(0, LONGEST_PLAYER_NAME) }), to)
  }

  function join({ name }: Friend, other?: string): void {
    if (other) void change(() => call('joinFriends', { name, into: other }), other)
  }

  function remove({ name }: Friend): void {
    // Its Undo goes with the friend.
    otherGames.dismiss()
    void change(() => call('removeFriend', { name }))
  }

  async function joinTables(joins: boolean): Promise<void> {
    const done = await call('joinTables', { joins })
    problem = done.ok ? undefined : done.refusal
    await players.refresh()
  }
</script>

<Dialog title={text.manageTitle} width="30rem">
  {#if canJoin}
    <Option
      label={text.joinTables}
      help={text.joinTablesHelp}
      checked={players.view?.joinsTables === true}
      onchange={joinTables}
    />
  {/if}
  {#if friend}
    <div class="row">
      <Select
        label={text.friend}
        options={friends.map(({ name }) => name)}
        value={friend.name}
        name={(name) => name}
        onchange={(name) => ([wanted, problem] = [name, undefined])}
      />
      <button class="button" onclick={() => (doomed = friend)}>{text.remove}</button>
    </div>
    <form class="row" onsubmit={(event) => rename(event, friend)}>
      <label class="stack">
        <span class="label">{text.name}</span>
        <input class="field" maxlength={LONGEST_PLAYER_NAME} autocomplete="off" bind:value={newName} />
      </label>
      <button class="button">{text.rename}</button>
    </form>
    {#if others.length > 0}
      <div class="row">
        <Select
          label={text.samePerson}
          options={[undefined, ...others]}
          value={into}
          name={(name) => name ?? text.choose}
          onchange={(name) => (into = name)}
        />
        <button class="button" aria-disabled={!into} onclick={() => join(friend, into)}>{text.join}</button>
      </div>
    {/if}
    {#if friend.chatNames.some((name) => name !== friend.name)}
      <ul class="row" aria-label={text.inChats}>
        <li class="label" aria-hidden="true">{text.inChats}</li>
        {#each friend.chatNames as chatName (chatName)}
          <li class="chat-name">
            <bdi>{chatName}</bdi>
            {#if friend.chatNames.length > 1 && chatName !== friend.name}
              <button
                aria-label={text.part(chatName)}
                title={text.part(chatName)}
                onclick={() => change(() => call('partFriend', { chatName }), chatName)}
              >
                <X />
              </button>
            {/if}
          </li>
        {/each}
      </ul>
    {/if}
  {:else if reply.value}
    <p class="muted">{text.noFriends}</p>
  {/if}
  {#if problem}<p class="alarm" role="alert">{app.text.problem(problem)}</p>{/if}
</Dialog>

{#if doomed}
  {const removed = $derived(doomed)}
  <Confirm
    question={text.removeQuestion(removed.name)}
    detail={text.removeDetail}
    action={otherResults.confirmRemove}
    onconfirm={() => remove(removed)}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  .row:not(ul) {
    flex-wrap: nowrap;
    align-items: end;
  }

  .row > .button {
    flex: none;
    min-width: 7rem;
  }

  .row :global(select) {
    overflow: hidden;
  }

  label {
    flex: 1;
    gap: 0.3rem;
    min-width: 0;
  }

  .chat-name {
    display: flex;
    align-items: center;
    min-height: 1.9rem;
    padding-inline: 0.7rem;
    border-radius: 1rem;
    background: var(--raised);
    overflow-wrap: anywhere;
  }

  .chat-name > button {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    margin-inline: 0.1rem -0.4rem;
  }
</style>
