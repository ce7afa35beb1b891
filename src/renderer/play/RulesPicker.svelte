<script lang="ts">
  import { untrack } from 'svelte'
  import { hasStrictness, STRICTNESSES, strictnessOf, withStrictness } from '../../domain/clues/strictness'
  import type { Rules } from '../../domain/games'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import type { GameScreens } from '../games/contract'
  import Dialog from '../ui/Dialog.svelte'
  import Form from '../ui/Form.svelte'
  import { isSameSeries, switchRules } from './actions'
  import type { Board } from './board.svelte'

  /* The one place where a game's rules are chosen. The game brings the fields. */

  const props: { board: Board; game: GameScreens } = $props()

  const { board, game } = untrack(() => props)
  const { play } = $derived(app.text)
  /** A play that lies behind a page of choices is not what the player is setting. */
  const [shown, usual] = [board.choosing ? undefined : board.view, app.settings[board.game]]
  const level = shown && !shown.ending ? strictnessOf(shown.rules) : undefined
  /** A friend chose this board's level, so it is no choice of the player's. */
  const isBorrowed = level && (shown?.mode === 'challenge' || shown?.mode === 'duel')
  /** The stricter of the board's level and the saved one, so that an idle Apply relaxes neither. */
  const stricter = STRICTNESSES.findLast((name) => name === level || name === strictnessOf(usual)) ?? 'normal'
  const initial = withStrictness(board.rules, isBorrowed ? level : stricter)
  let rules = $state.raw(initial)
  const strictness = $derived(strictnessOf(rules))
  const keepsBoard = $derived(shown !== undefined && isSameSeries(rules, initial))
  const onchange = (chosen: Rules): void => void (rules = chosen)

  function changeLevel(): void {
    const wanted = strictness
    if (!isBorrowed && hasStrictness(rules) && wanted !== strictnessOf(usual))
      void app.change({ [board.game]: withStrictness(usual, wanted) })
    if (level && level !== wanted)
      board.move(async (view) => {
        const reply = await call('setStrictness', { id: view.id, strictness: wanted })
        // The picker has already said that a harder level waits for the next game.
        return !reply.ok && reply.refusal.code === 'cannotRaise' && !isBorrowed
          ? { ok: true, value: view }
          : reply
      })
    board.typing.focus()
  }

  function apply(): void {
    if (keepsBoard) changeLevel()
    else if (rules !== initial)
      switchRules(
        board,
        isBorrowed && strictness === level ? withStrictness(rules, strictnessOf(usual)) : rules,
      )
    app.dialog = undefined
  }
</script>

<!-- The fields come first, so that the dialog opens whole. -->
{#await Promise.all([game.listField?.(), game.ruleFields()]) then [List, Fields]}
  <Dialog title={play.rules} width="30rem">
    <Form action={play.apply} submit={apply}>
      {#if List}<List.default {board} {rules} {onchange} />{/if}
      <Fields.default {rules} purpose={board.choosing ?? 'play'} {onchange} />
      <div class="chosen" aria-live="polite">
        <b>{app.titleOf(rules, app.fullRulesName(rules))}</b>
        {#if !keepsBoard}
          {#if shown?.clues.length && !shown.ending}<p class="muted">{play.boardIsKept}</p>{/if}
        {:else if level && level !== strictness && (isBorrowed || shown?.clues.length)}
          <p class="muted">{isBorrowed ? play.onlyThisGame : play.onlyRelaxes}</p>
        {/if}
      </div>
    </Form>
  </Dialog>
{/await}

<style>
  .chosen {
    padding-top: 0.65rem;
    border-top: 1px solid var(--line);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
