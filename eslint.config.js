import js from '@eslint/js';
import globals from 'globals';

const markup = 'Make elements with app/dom.js, so that text stays text.';

export default [
  { ignores: ['build*/', '.cache/'] },
  js.configs.recommended,
  {
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'object-shorthand': 'error',
      'prefer-const': 'error',
    },
  },
  { ignores: ['server/web/**'], languageOptions: { globals: globals.node } },
  // These hand functions to a page, which runs them.
  { files: ['tests/browser/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['server/web/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'max-lines': ['error', 300],
      'max-lines-per-function': ['error', { max: 50, skipComments: true }],
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property, message: markup })),
      ],
    },
  },
];
