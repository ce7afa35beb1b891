<script lang="ts">
  import { app } from '../app.svelte'
  import Dialog from '../ui/Dialog.svelte'

  const MODIFIER = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl'
  const chords = (...keys: string[]): string[] => keys.map((key) => `${MODIFIER} ${key}`)

  const { app: text, menu, play } = $derived(app.text)
  const onTheBoard = $derived<[string, string[]][]>([
    [text.shortcut.submit, ['Enter']],
    [text.shortcut.erase, ['Backspace', 'Delete']],
    [text.shortcut.move, ['←', '→', 'Home', 'End']],
    [text.shortcut.gap, ['Space']],
    [text.shortcut.paste, chords('V')],
  ])
  const inTheMenu = $derived<[string, string[]][]>([
    [menu.newGame, chords('N')],
    [app.text.today.title, chords('T')],
    [text.shortcut.screens, chords('1', '2', '3', '4')],
    [text.settings, chords(',')],
    [text.shortcut.zoom, chords('+', '−', '0')],
    [play.howToPlay, ['F1']],
    [text.shortcuts, chords('/')],
  ])
</script>

<Dialog title={text.shortcuts} width="34rem">
  <table class="data-table">
    <tbody>
      {#each [...onTheBoard, ...(app.facts.desktop ? inTheMenu : [])] as [action, keys] (action)}
        <tr>
          <th scope="row">{action}</th>
          <td>
            {#each keys as key (key)}<kbd>{key}</kbd>{/each}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  th {
    font-weight: 500;
  }

  kbd {
    display: inline-block;
    margin-right: 0.3rem;
    padding: 0 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.35rem;
    background: var(--raised);
    font: inherit;
    font-size: 0.87rem;
    font-weight: 650;
  }
</style>
