// Starts Swagger UI on /docs, with the token that the playground was given, if any.
import { savedToken } from './storage.js';

/** @typedef {{preauthorizeApiKey(scheme: string, value: string): void}} SwaggerUI */

/** @type {(settings: object) => SwaggerUI} */
const startSwagger = Reflect.get(window, 'SwaggerUIBundle');

const swagger = startSwagger({
  url: '/openapi.yaml',
  dom_id: '#swagger',
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null, // or it would send the address of the specification to swagger.io
  onComplete() {
    const token = savedToken.read();
    if (token) swagger.preauthorizeApiKey('token', token);
  },
});
