import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { addDays } from '../src/domain/days'
import { backupOf, dailyRecord } from '../src/testing/plays'
import { expect, test } from './support/fixtures'
import { COMMAND, setClock } from './support/launch'
import { goTo } from './support/player'

test(
  'an untouched window follows midnight, an import by the command, and its review',
  { tag: '@slow' },
  async ({ app, page, folder, scratch }) => {
    test.slow()
    await goTo(page, 'Today')
    await setClock(app, '2027-03-01T23:59:52')
    await expect(page.getByRole('main')).toContainText('1 March 2027')
    await expect(page.getByRole('main')).toContainText('2 March 2027')

    await goTo(page, 'Coach')
    const file = join(scratch, 'backup.json')
    const days = Array.from({ length: 600 }, (_, offset) => addDays('2024-01-01', offset))
    writeFileSync(file, backupOf(days.map((day) => dailyRecord(day, 3))))
    execFileSync(process.execPath, [COMMAND, 'import', file, '--data', folder])
    await expect(page.getByRole('progressbar')).toBeVisible()
    await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 100_000 })
  },
)
