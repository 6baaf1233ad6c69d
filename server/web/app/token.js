// Asks for the bearer token of a service that answers 401.
import { button, field } from '../parts/controls.js';
import { html } from './dom.js';
import { t } from './language.js';
import { savedToken } from './storage.js';

/**
 * Calls that are refused together share one dialog.
 * @type {Promise<boolean> | undefined}
 */
let answer;

/**
 * Resolves to whether there is a new token to try.
 * @param {string} refused
 */
export async function askForToken(refused) {
  if (savedToken.read() !== refused) return true;
  answer ??= showDialog(refused !== '').finally(() => (answer = undefined));
  return answer;
}

/**
 * @param {boolean} wasWrong
 * @returns {Promise<boolean>}
 */
function showDialog(wasWrong) {
  // A header can hold only printable ASCII.
  const input = html('input', { type: 'password', required: true, pattern: '[ -~]+', autocomplete: 'off' });
  const dialog = html('dialog', { 'aria-labelledby': 'token-title' },
    html('form', { method: 'dialog', class: 'stack' },
      html('h2', { id: 'token-title' }, t('token.title')),
      html('p', { class: 'muted' }, t('token.lead')),
      field(t('token.label'), input),
      wasWrong && html('p', { class: 'problem', role: 'alert' }, t('token.wrong')),
      html('div', { class: 'row' },
        html('button', { class: 'primary', value: 'use' }, t('token.use')),
        button(t('cancel'), () => dialog.close()))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      const isGiven = dialog.returnValue === 'use';
      if (isGiven) savedToken.write(input.value.trim());
      dialog.remove();
      dispatchEvent(new Event('tokenchange'));
      resolve(isGiven);
    });
  });
}
