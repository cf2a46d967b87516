"""Folds: a collection built from training documents alone, and the cases to put to it."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from uad.acronyms import acronym_key
from uad.senses import Sense
from uad.tokens import sentence_starts, words
from webacro.build.options import BuildOptions, Progress
from webacro.build.pipeline import build_collection
from webacro.collection import Collection
from webacro.errors import InputError
from webacro.evaluation.cases import MaskedCase, masked_cases, sentences_at
from webacro.evaluation.labelled import Examples, LabelledCase
from webacro.evaluation.options import CompareOptions, Context
from webacro.evaluation.split import Split, fingerprint, fold_of
from webacro.methods.question import as_typed
from webacro.readers import Document

# A shorter sentence, such as a heading, recurs in documents that have nothing to do with it.
_WORDS_THAT_IDENTIFY = 8


@dataclass(frozen=True, slots=True)
class Case:
    document: str
    acronym: str
    text: str
    candidates: tuple[Sense, ...]
    answer: int | None
    """None if the right sense is not a candidate, so that "unknown" is the right reply."""
    closed: bool = False


@dataclass(frozen=True)
class Fold:
    collection: Collection
    cases: dict[Context, list[Case]]


@dataclass(frozen=True)
class FoldMaker:
    folder: Path
    options: CompareOptions
    progress: Progress

    def masked(self, documents: Iterable[Document]) -> list[Fold]:
        """Cases from the definitions in held-out documents."""
        self.progress("reading documents", 0, None)
        split = Split(documents, self.folder / "documents", self.options)
        folds = []
        seen: Counter[str] = Counter()
        for number in range(self.options.folds):
            if next(split.training(number), None) is None:
                continue
            collection = self._built(split.training(number), number, self.options.build)
            cases: dict[Context, list[Case]] = {name: [] for name in self.options.contexts}
            for masked, case in self._ambiguous(split.held_out(number), collection, seen):
                texts = {"sentence": masked.sentences, "document": [masked.text]}
                for context, found in cases.items():
                    found += [replace(case, text=text) for text in texts[context]]
            folds.append(Fold(collection, {c: self._sampled(own) for c, own in cases.items()}))
        if not seen["answerable"]:
            raise InputError(self._why_none(split.size, seen))
        return folds

    def sentences(self, documents: Iterable[Document]) -> list[LabelledCase]:
        """Every example in the corpus as a case of its own, as the UAD paper has them."""
        corpus = list({document.id: document for document in documents}.values())
        build = replace(self.options.build, uad=False, uad_settings=None)
        seen: Counter[str] = Counter()
        found = [
            LabelledCase(case.acronym, text, text.index(case.acronym), long_forms, case.answer)
            for masked, case in self._ambiguous(corpus, self._built(corpus, -1, build), seen)
            for long_forms in [tuple(sense.long_form for sense in case.candidates)]
            for text in masked.sentences
            if case.answer is not None and case.acronym in text
        ]
        if not found:
            raise InputError(self._why_none(len(corpus), seen))
        return found

    def cross_validated(self, cases: Sequence[LabelledCase]) -> list[Fold]:
        """Each fold is trained on the other cases."""
        places = [fold_of(fingerprint(case.text), self.options) for case in cases]
        answerable = {at for at, case in zip(places, cases, strict=True) if case.answer is not None}
        if len(answerable) < 2 or min(answerable) >= self.options.folds:
            raise InputError(
                f"{len(cases)} cases are too few to train on some and test on the rest:"
                " give a corpus as INPUT, or a --collection"
            )
        folds = []
        for number in sorted(set(places).intersection(range(self.options.folds))):
            examples = Examples(c for c, at in zip(cases, places, strict=True) if at != number)
            # The labels are senses already, so by default they are merged as little as can be.
            merge = self.options.build.merge or "paper"
            build = replace(self.options.build, extractor=examples, merge=merge, jobs=1)
            held_out = [case for case, at in zip(cases, places, strict=True) if at == number]
            folds.append(self.given(held_out, self._built(examples.documents(), number, build)))
        return folds

    def trained_on(self, cases: Sequence[LabelledCase], documents: Iterable[Document]) -> Fold:
        """A document that shares a sentence with a case is left out of the training."""
        tested = {mark for case in cases for mark in _marks(case.text)}
        unseen = (document for document in documents if tested.isdisjoint(_marks(document.text)))
        return self.given(cases, self._built(unseen, 0, self.options.build))

    def given(self, cases: Sequence[LabelledCase], collection: Collection) -> Fold:
        """The cases put to a collection that exists. A case's text is its document."""
        found: dict[Context, list[Case]] = {name: [] for name in self.options.contexts}
        for case in cases:
            acronym = acronym_key(case.acronym)
            senses = tuple(as_typed(acronym, c, collection) for c in case.candidates)
            texts = {"sentence": sentences_at(case.text, [case.start])[0], "document": case.text}
            document = f"{fingerprint(case.text):x}"
            for context, own in found.items():
                own.append(Case(document, acronym, texts[context], senses, case.answer, True))
        return Fold(collection, {context: self._sampled(own) for context, own in found.items()})

    def _built(self, documents: Iterable[Document], number: int, build: BuildOptions) -> Collection:
        path = self.folder / f"fold {number + 1}" / "the training collection"
        path.parent.mkdir()
        several = self.options.folds > 1 and number >= 0
        prefix = f"fold {number + 1} of {self.options.folds}, " if several else ""
        build_collection(documents, path, build, lambda s, *done: self.progress(prefix + s, *done))
        return Collection(path)

    def _ambiguous(
        self, documents: Iterable[Document], collection: Collection, seen: Counter[str]
    ) -> Iterator[tuple[MaskedCase, Case]]:
        """The masked cases whose acronym has as many candidates as were asked for."""

        def sense_of(acronym: str, long_form: str) -> Sense | None:
            entry = collection.entry(acronym)
            index = entry.find(long_form) if entry else None
            return entry.senses[index] if entry and index is not None else None

        def variants(acronym: str, long_form: str) -> Sequence[str]:
            return sense.variants if (sense := sense_of(acronym, long_form)) else ()

        options = self.options
        seen["needed"] = needed = options.documents_needed(collection.about.documents)
        for done, document in enumerate(documents, 1):
            self.progress("masking definitions", done, None)
            seen["documents"] += 1
            for masked in masked_cases(document, variants):
                seen["definitions"] += 1
                entry = collection.entry(masked.acronym)
                known = entry.senses if entry else ()
                senses = tuple(s for s in known if s.documents >= needed)
                most = options.most_candidates or len(senses)
                if options.fewest_candidates <= len(senses) <= most:
                    right = sense_of(masked.acronym, masked.long_form)
                    answer = senses.index(right) if right in senses else None
                    seen["ambiguous"] += 1
                    seen["answerable"] += answer is not None
                    yield masked, Case(document.id, masked.acronym, "", senses, answer)

    def _sampled(self, cases: list[Case]) -> list[Case]:
        """The sample's size is of cases that have an answer; the others keep their share."""
        if self.options.sample is None:
            return cases
        shuffled = random.Random(self.options.seed).sample(cases, len(cases))
        answerable = [place for place, case in enumerate(shuffled) if case.answer is not None]
        return shuffled[: [*answerable[self.options.sample :], len(cases)][0]]

    def _why_none(self, size: int, seen: Counter[str]) -> str:
        options = self.options
        tested = f"no test cases: the {seen['documents']:,} documents held out of {size:,}"
        if not seen["definitions"]:
            return f"{tested} define no acronym: give more documents, or labelled --cases"
        most = f"to {options.most_candidates}" if options.most_candidates else "or more"
        cause = (
            "none has its sense among the candidates"
            if seen["ambiguous"]
            else f"no acronym among them has {options.fewest_candidates} {most} senses that"
            f" {seen['needed']} or more training documents define"
        )
        lower = ", or lower --fewest-documents" if seen["needed"] > 1 else ""
        return (
            f"{tested} have {seen['definitions']:,} definitions, but {cause}:"
            f" give more documents{lower}"
        )


def _marks(text: str) -> Iterator[int]:
    """Fingerprints of the text and of its longer sentences."""
    yield fingerprint(text)
    starts = sentence_starts(text)
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        if len(words(text[start:end])) >= _WORDS_THAT_IDENTIFY:
            yield fingerprint(text[start:end])
