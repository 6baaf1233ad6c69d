// Light or dark: the system's choice, until the user makes one.
import { set } from './dom.js';
import { stored } from './storage.js';

const saved = stored('theme', '');

export function applyTheme() {
  set(document.documentElement, { 'data-theme': saved.read() || null });
}

export function switchTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (saved.read() || system) === 'dark' ? 'light' : 'dark';
  saved.write(next === system ? '' : next);
  applyTheme();
}
