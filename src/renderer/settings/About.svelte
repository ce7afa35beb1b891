<script lang="ts">
  import { BUNDLED_LISTS, manifestOf } from '../../domain/lists/bundled'
  import { app } from '../app.svelte'
  import icon from '../icon.svg'
  import Dialog from '../ui/Dialog.svelte'

  const CREDITS = [
    ['words', [...new Set(BUNDLED_LISTS.flatMap((list) => manifestOf(list)?.credits))].join('; ')],
    ['typeface', 'Pretendard (Kil Hyung-jin, SIL Open Font License 1.1)'],
    ['icons', 'Lucide (ISC)'],
    ['software', 'Electron, Chromium, Svelte, SQLite, D3'],
  ] as const

  const text = $derived(app.text.app)
</script>

<Dialog title={text.about} width="38rem">
  <div class="about">
    <img src={icon} alt="" />
    <p><b>{text.version(app.facts.version)}</b><br />{text.tagline}</p>
  </div>
  <h3>{text.credits}</h3>
  <table class="data-table muted">
    <tbody>
      {#each CREDITS as [part, source] (part)}<tr>
          <th scope="row">{text.credit[part]}</th><td>{source}</td>
        </tr>{/each}
    </tbody>
  </table>
  <p class="muted">{text.licences}</p>
</Dialog>

<style>
  .about {
    display: flex;
    align-items: center;
    gap: 1rem;
  }

  img {
    width: 4.5rem;
  }

  th {
    white-space: nowrap;
  }
</style>
