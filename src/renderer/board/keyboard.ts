import { directionOf } from '../../domain/lists/languages'
import { EDITS, MIRRORED_EDITS, write, type Draft } from './draft'
import {
  digitOf,
  IME_KEY_CODE,
  isNumeric,
  isShortcut,
  isTyping,
  tilesOfStroke,
  tilesOfText,
} from './keystrokes'
import type { Typing } from './typing.svelte'

/** An input method passes on the Enter that ended its composition sooner than any finger could repeat it. */
const ECHO_MS = 250
const FIELDS = 'input, textarea, select, form, dialog'

function edited(draft: Draft, key: string, keys: readonly string[]): Draft {
  const edits = directionOf(keys.join('')) === 'rtl' ? MIRRORED_EDITS : EDITS
  return edits[key]?.(draft) ?? draft
}

/** Turns the keyboard, the input method and the clipboard into edits of a guess. */
export class Keyboard {
  private composing = false
  /** Enter has submitted the open composition, so the rest of its events must type nothing. */
  private spent = false
  /** A key that the input method took was typed by its position, in case no text follows it. */
  private presumed = false
  /** After a dead key, only the field learns what the next key makes. */
  private accented = false
  /** Linux types the letter of a shortcut with the Super key into the field. */
  private withSuper = false
  /** When the input method took an Enter, if that was the latest key. */
  private heldEnterAtMs?: number
  /** The draft as it was before the input method's current text. */
  private base?: Draft

  constructor(
    private readonly typing: Typing,
    private readonly field: HTMLInputElement,
  ) {}

  private isElsewhere({ target }: Event): boolean {
    return target !== this.field && target instanceof Element && target.closest(FIELDS) !== null
  }

  keydown(event: KeyboardEvent): void {
    this.withSuper = event.metaKey
    if (event.defaultPrevented || this.isElsewhere(event) || isShortcut(event)) return
    this.presumed = false
    const onControl = event.target !== this.field && event.target !== document.body
    const isEnter = event.key === 'Enter' || /^(Numpad)?Enter$/.test(event.code)
    if (isEnter) return onControl ? undefined : this.enter(event)
    this.heldEnterAtMs = undefined
    if (this.composing || event.isComposing) return
    this.spent = false
    if (this.passesAccent(event)) return this.field.focus()
    if (event.keyCode === IME_KEY_CODE && !onControl) return this.presume(event)
    const edits = event.key in EDITS && (!onControl || event.key === 'Backspace')
    const types = isTyping(event) || (isNumeric(this.typing.keys.flat()) && digitOf(event))
    if (!types && !edits) return
    event.preventDefault()
    this.field.value = ''
    this.field.focus()
    this.typing.edit((draft, keys) =>
      types ? write(draft, tilesOfStroke(event, keys, this.typing.language)) : edited(draft, event.key, keys),
    )
  }

  private passesAccent(event: KeyboardEvent): boolean {
    if (event.key === 'Shift' || event.key === 'AltGraph' || isNumeric(this.typing.keys.flat())) return false
    const completes = this.accented && isTyping(event)
    this.accented = event.key === 'Dead'
    return completes || this.accented
  }

  /** One press is one Enter, however often a held key or an input method reports it. */
  private enter(event: KeyboardEvent): void {
    event.preventDefault()
    const isHeld = this.composing || event.keyCode === IME_KEY_CODE
    const isEcho = event.timeStamp - (this.heldEnterAtMs ?? -Infinity) < ECHO_MS
    this.heldEnterAtMs = isHeld ? event.timeStamp : undefined
    this.spent = this.composing
    if (!event.repeat && !isEcho) this.typing.submit(event.timeStamp)
  }

  private presume(event: KeyboardEvent): void {
    this.presumed = true
    this.typing.edit((draft, keys) =>
      write((this.base = draft), tilesOfStroke(event, keys, this.typing.language)),
    )
  }

  keyup(): void {
    this.presumed = this.withSuper = false
  }

  private beginText(): void {
    if (!this.presumed) this.typing.edit((draft) => (this.base = draft))
    this.presumed = this.accented = false
  }

  /** An input method restates its whole text at every step. */
  private restate(text: string): void {
    if (!this.spent)
      this.typing.edit((draft, keys) =>
        write(this.base ?? draft, tilesOfText(text, keys, this.typing.language)),
      )
  }

  composition({ type, data }: CompositionEvent): void {
    if (type === 'compositionstart') this.beginText()
    else this.restate(data)
    this.composing = type !== 'compositionend'
    // IBus ends a composition empty, and sends its text afterwards as plain input.
    if (type === 'compositionstart' || (type === 'compositionend' && data)) this.spent = false
  }

  /** Text that comes with no key and no composition, as from a dead key or dictation. */
  input({ inputType, data, isComposing }: InputEvent): void {
    if (inputType !== 'insertText' || isComposing || !data || this.withSuper) return
    this.beginText()
    this.restate(data)
    this.spent = false
  }

  paste(event: ClipboardEvent): void {
    if (this.isElsewhere(event)) return
    event.preventDefault()
    this.settle()
    this.typing.paste(event.clipboardData?.getData('text/plain') ?? '')
  }

  /** Ends any composition and takes the focus, before something other than the keyboard changes the draft. */
  settle(options?: FocusOptions): void {
    if (this.composing) this.field.blur()
    this.field.focus(options)
  }
}
