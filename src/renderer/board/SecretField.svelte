<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import EyeOff from '@lucide/svelte/icons/eye-off'
  import { LONGEST } from '../../bridge/limits'
  import type { Rules } from '../../domain/games'
  import { app } from '../app.svelte'
  import { query } from '../query.svelte'
  import { IME_KEY_CODE, isKorean, isShortcut, tilesOfStroke } from './keystrokes'

  interface Props {
    label: string
    rules: Rules
    value: string
    focused?: boolean
    oninput?: () => void
  }

  let { label, rules, value = $bindable(), focused = false, oninput }: Props = $props()
  let shown = $state(false)
  const shape = query('boardFor', () => ({ rules }), { quiet: true })

  /** With the input method off, a key types its jamo, as it does in a guess. A masked field wouldn't show the slip. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const board = shape.current?.board
    if (!board || !isKorean(board) || !/^[a-z]$/i.test(event.key) || event.keyCode === IME_KEY_CODE) return
    const jamo = isShortcut(event) ? '' : tilesOfStroke(event, board.keys.flat()).join('')
    if (!jamo) return
    event.preventDefault()
    const field = event.currentTarget
    field.setRangeText(jamo, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end')
    value = field.value
    oninput?.()
  }
</script>

<div class="row">
  <!-- A password field would switch the input method off, and Korean could not be typed. -->
  <input
    class={['field', { masked: !shown }]}
    bind:value
    {oninput}
    {onkeydown}
    aria-label={label}
    required
    maxlength={LONGEST.typed}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    {@attach (field) => void (focused && field.focus())}
  />
  <button
    type="button"
    class="button quiet"
    aria-label={app.text.challenge.showSecret}
    aria-pressed={shown}
    onclick={() => (shown = !shown)}
  >
    {#if shown}<EyeOff />{:else}<Eye />{/if}
  </button>
</div>

<style>
  input {
    flex: 1;
    font-size: 1.2rem;
    letter-spacing: 0.15em;
  }

  .masked {
    -webkit-text-security: disc;
  }
</style>
