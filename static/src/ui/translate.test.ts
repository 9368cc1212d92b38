import { beforeEach, expect, test } from 'vitest';
import { surviveTranslate } from './translate';

let paragraph: HTMLElement;
let text: Text;
let font: HTMLElement;

const observed = () => new Promise((resolve) => setTimeout(resolve));

beforeEach(async () => {
  paragraph = document.body.appendChild(document.createElement('p'));
  text = paragraph.appendChild(new Text('One player'));
  surviveTranslate(paragraph);
  font = Object.assign(document.createElement('font'), { textContent: 'Ein Spieler' });
  text.before(font);
  text.remove();
  await observed();
});

test('a translation stays until its text changes', async () => {
  expect(paragraph.textContent).toBe('Ein Spieler');
  text.data = 'Two players';
  await observed();
  expect(paragraph.textContent).toBe('Two players');
});

test('a translation goes with its text', async () => {
  text.remove();
  await observed();
  expect(paragraph.textContent).toBe('');
});

test.each(['a copy', 'the node'])('going back to the original by %s shows it once', async (by) => {
  font.replaceWith(by === 'a copy' ? new Text('One player') : text);
  await observed();
  expect(paragraph.textContent).toBe('One player');
  text.data = 'Two players';
  expect(paragraph.textContent).toBe('Two players');
});
