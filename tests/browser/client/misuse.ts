// The generated types are worth having only if they refuse these.
import createClient from 'openapi-fetch';
import type { paths } from './luoshu.js';

const luoshu = createClient<paths, 'application/json'>();

// @ts-expect-error There is no such route.
await luoshu.GET('/squares');
// @ts-expect-error An order is a number.
await luoshu.GET('/constant/{n}', { params: { path: { n: 'five' } } });
// @ts-expect-error The reply has no such field.
(await luoshu.GET('/methods')).data?.method;
