import createClient from 'openapi-fetch';
import type { paths } from './luoshu.js';

type Json = 'application/json' | 'application/problem+json';

export async function firstNudge(baseUrl: string, difficulty: 'easy' | 'hard') {
  const luoshu = createClient<paths, Json>({ baseUrl });
  const made = await luoshu.GET('/sudoku/generate', { params: { query: { difficulty } } });
  if (!made.data) throw new Error(made.error.detail);
  const hint = await luoshu.POST('/sudoku/hint', { body: { puzzle: made.data.puzzle } });
  return { puzzle: made.data.puzzle, nudge: hint.data?.step?.nudges[0] };
}
