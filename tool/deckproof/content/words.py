"""Reads the `words` section."""

from itertools import chain

from deckproof import limits
from deckproof.content.draft import Draft, allowed, texts
from deckproof.content.fields import Fields, fields_of
from deckproof.content.model import Word
from deckproof.engine.text import spelling
from deckproof.kinds import Kind
from deckproof.sources.node import Node, Places
from deckproof.sources.scalars import default_id


def read_words(section: Node, fields: Fields, draft: Draft) -> tuple[Word, ...]:
    words = []
    for node in section.items:
        typed = node.get("word") if isinstance(node.value, dict) else node
        word = draft.plain(typed)
        if not word:
            draft.losses.lose(Kind.WORD)
            continue
        # So that the place of each clue keeps its number.
        clues = tuple(item for item in node.get("clues").items if not item.rejected)
        node = node.with_field("clues", clues)
        translations = node.get("translations").fields
        words.append(
            Word(
                id=node.get("id").text or default_id(word),
                allow=allowed(node),
                fields=draft.plain_texts(fields_of(node, fields)),
                marked=draft.marked("word", typed, fields_of(node, fields)),
                places=Places(node),
                word=word,
                clues=texts(node.get("clues")),
                family=texts(node.get("family")),
                translations={
                    language: tuple(map(draft.plain, item.items))
                    for language, item in translations.items()
                },
            )
        )
    if last := _first_past_the_limit(words):
        message = f"the words and their clues pass the limit of {limits.WORD_LETTERS:,} letters"
        draft.add(last.finding("bad-yaml", "", message, "split them into several decks"))
        draft.losses.lose(Kind.WORD)
        return ()
    return draft.without_repeats(Kind.WORD, words, "word", "id", same=spelling)


def _first_past_the_limit(words: list[Word]) -> Word | None:
    """The clue referee's work grows with all the text that it reads."""
    letters = 0
    for word in words:
        read = chain([word.word], word.clues, word.family, *word.translations.values())
        letters += sum(map(len, read))
        if letters > limits.WORD_LETTERS:
            return word
    return None
