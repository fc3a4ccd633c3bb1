import js from '@eslint/js';

// Unknown names are left to tsc, which knows the browser's.
export default [js.configs.recommended, {
  rules: {
    'no-undef': 'off',
    'no-var': 'error',
    'prefer-const': 'error',
    eqeqeq: 'error',
  },
}, {
  files: ['tools/**'],
  rules: {
    'no-shadow': 'error',
    'max-lines': ['error', 250],
    'max-lines-per-function': ['error', 40],
    'no-restricted-properties': ['error', {property: 'innerHTML', message: 'Names must stay text.'}],
  },
}];
