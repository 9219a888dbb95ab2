# yaml-language-server: $schema=../schemas/content.schema.json
deck:
  format: 1
  title: Land, Sky and Sea
  language: en
