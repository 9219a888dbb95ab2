# yaml-language-server: $schema=../schemas/content.schema.json
deck:
  format: 1
  title:
    en: Land, Sky and Sea
    fr: Terre, ciel et mer
  language: en
