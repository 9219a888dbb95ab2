# yaml-language-server: $schema=../schemas/content.schema.json
# `check` covers every edition named here, and `build --edition fr` prints one.
editions:
  fr: {language: fr}
