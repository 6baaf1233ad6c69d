extends: [recommended-strict]
rules:
  info-license: off # the project has not chosen one
  no-unused-components: warn
