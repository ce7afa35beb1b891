<script lang="ts">
  import { tick } from 'svelte'
  import type { SharesView } from '../../bridge/calls/other-results'
  import { LONGEST_PLAYER_NAME } from '../../bridge/calls/players'
  import type { Mark } from '../../domain/clues/marks'
  import { scoreOutOf, sourceTitle } from '../../messages/table'
  import { app } from '../app.svelte'
  import { query } from '../query.svelte'
  import MiniGrid from '../ui/MiniGrid.svelte'
  import Option from '../ui/Option.svelte'

  /* In an import: whose a Full Count result is, when it came with no name. */

  interface Props {
    pasted: NonNullable<SharesView['pasted']>
    /** Hears a friend's name, null if it is the player's own, or undefined while there is no answer. */
    onanswer: (friend: string | null | undefined) => void
    onenter: () => void
  }

  const { pasted, onanswer, onenter }: Props = $props()

  const SHOWN_ROWS = 12
  const { friends: text, dates } = $derived(app.text)
  const group = $props.id()
  const friends = query('friends', () => ({}))
  let choice = $state.raw<{ name: string } | 'new' | 'mine'>()
  let typed = $state('')
  const answer = $derived(choice ?? (friends.value?.length === 0 ? 'new' : undefined))
  let list = $state<HTMLElement>()

  $effect(() =>
    onanswer(answer === 'mine' ? null : answer === 'new' ? typed.trim() || undefined : answer?.name),
  )
  $effect(() => (list?.querySelector<HTMLElement>('.field') ?? list?.querySelector('input'))?.focus())

  async function askForName(): Promise<void> {
    choice = 'new'
    await tick()
    // The arrow keys pass through this choice, and keep the focus.
    if (!list?.querySelector(':focus-visible')) list?.querySelector<HTMLElement>('.field')?.focus()
  }

  /** Enter in any field saves, as in a form. */
  function onkeydown({ key, isComposing }: KeyboardEvent): void {
    if (key === 'Enter' && !isComposing) onenter()
  }
</script>

<ul>
  {#each pasted as { source, result }, place (place)}
    <li class="row spread">
      <p>
        <b>{sourceTitle(app.text, source)}</b>
        <span class="muted">{dates.day(result.day)} · {scoreOutOf(app.text, result, source.limit)}</span>
      </p>
      <MiniGrid rows={result.rows.slice(-SHOWN_ROWS).map((row) => [...row] as Mark[])} />
    </li>
  {/each}
</ul>
{#if friends.value}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <fieldset bind:this={list} class="stack" {onkeydown}>
    <legend class="label">{text.whose}</legend>
    <div class="choices">
      {#each friends.value as { name } (name)}
        <Option
          {group}
          label={name}
          checked={typeof answer === 'object' && answer.name === name}
          onchange={() => (choice = { name })}
        />
      {/each}
      <Option {group} label={text.someoneNew} checked={answer === 'new'} onchange={askForName} />
      <Option {group} label={text.mine} checked={answer === 'mine'} onchange={() => (choice = 'mine')} />
    </div>
    {#if answer === 'new'}
      <input
        class="field"
        aria-label={text.name}
        placeholder={text.name}
        maxlength={LONGEST_PLAYER_NAME}
        autocomplete="off"
        bind:value={typed}
      />
    {:else if answer === 'mine'}
      <p class="muted">{text.ownArePlays}</p>
    {/if}
  </fieldset>
{/if}

<style>
  ul {
    --dot: 0.45rem;
    display: grid;
    gap: 0.4rem;
  }

  li > p {
    display: grid;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1.2rem;
    max-height: min(9rem, 24vh);
    padding: 0.3rem;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
</style>
