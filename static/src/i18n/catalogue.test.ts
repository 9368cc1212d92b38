import { expect, test, vi } from 'vitest';
import { t } from '.';

vi.mock('./bundled', () => ({ default: {} }));

test('a message that the build left out is fetched, and nothing throws meanwhile', async () => {
  expect(t('common.close')).toBe('');
  await expect.poll(() => t('common.close'), { timeout: 30_000 }).toBe('Close');
}, 30_000);
