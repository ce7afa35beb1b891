<script lang="ts">
  import { app } from '../app.svelte'
  import icon from '../icon.svg'
  import Dialog from '../ui/Dialog.svelte'

  const CREDITS = [
    ['english', 'SCOWL (Kevin Atkinson and others); word-list (Sindre Sorhus, MIT)'],
    ['definitions', 'WordNet 3.1 and 3.0 (© Princeton University, WordNet licence)'],
    ['korean', '국립국어원; Lens0021 (CC0 1.0)'],
    ['filters', 'naughty-words (© Shutterstock, Inc., CC BY 4.0); cuss (Titus Wormer, MIT)'],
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
