"""`compare`: every method side by side, on cases that none of them has seen."""

import pathlib
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from typing import Literal, cast

from uad.baselines import BASELINES
from uad.settings import Settings
from webacro.api.arguments import (
    CollectionSource,
    Corpus,
    Path,
    documents_of,
    folded_stop_words,
    in_thread,
    run,
    several,
)
from webacro.backends import Backend, open_backend
from webacro.backends.local import LocalBackend
from webacro.build.options import BuildOptions, Progress, no_progress
from webacro.build.vectors import settings_from
from webacro.client import Client
from webacro.collection import Collection, open_collection
from webacro.errors import UsageError
from webacro.evaluation.comparison import run_comparison
from webacro.evaluation.folds import Fold, FoldMaker
from webacro.evaluation.labelled import LabelledCase, read_cases
from webacro.evaluation.options import CONTEXTS, CompareOptions, Context
from webacro.evaluation.report import Report
from webacro.methods import chosen_methods
from webacro.methods.context import ContextRule

_FOLDS_OF_LABELLED_CASES = 5


def compare(
    corpus: Corpus | None = None,
    *,
    cases: Path | None = None,
    senses: Path | None = None,
    encoding: str | None = None,
    collection: CollectionSource = None,
    methods: str | Iterable[str] = (),
    contexts: str | Iterable[str] = (),
    split: Literal["document", "sentence"] = "document",
    folds: int | None = None,
    seed: int = 0,
    sample: int | None = None,
    fewest_documents: int | None = None,
    fewest_candidates: int = 2,
    most_candidates: int | None = None,
    context_from: ContextRule = "frequent",
    context_size: int = 1,
    iacos_measure: str = "iadef-dice-and",
    uad: bool = True,
    uad_settings: Settings | str | None = None,
    pretrained: Path | None = None,
    merge: Literal["full", "paper"] | None = None,
    stop_words: Iterable[str] | None = None,
    jobs: int | None = None,
    backend: str | Backend = "local",
    url: str | None = None,
    index: str | None = None,
    cache_dir: Path | None = None,
    offline: bool = False,
    on_requests: Callable[[int], None] = lambda _requests: None,
    on_progress: Progress = no_progress,
) -> Report:
    """Measure the methods on masked definitions in held-out documents, or on labelled `cases`.

    For labelled cases the methods are trained on the corpus, else they use the `collection`, else
    they are cross-validated on the cases. `on_requests` hears how many requests a backend other
    than `local` will get, before the first is sent.
    """
    _check_sources(corpus, cases, senses, collection, split, folds)
    names = chosen_methods(several(methods))
    on_own_cases = cases is not None and corpus is None and collection is None
    usual = CONTEXTS[1:] if cases else CONTEXTS[:1] if split == "sentence" else CONTEXTS
    options = CompareOptions(
        methods=names,
        contexts=cast(tuple[Context, ...], tuple(dict.fromkeys(several(contexts)))) or usual,
        folds=(_FOLDS_OF_LABELLED_CASES if on_own_cases else 1) if folds is None else folds,
        seed=seed,
        sample=sample,
        fewest_documents=fewest_documents,
        fewest_candidates=fewest_candidates,
        most_candidates=most_candidates,
        context_from=context_from,
        context_size=context_size,
        iacos_measure=iacos_measure,
        build=replace(
            _training(names, uad, settings_from(uad_settings, pretrained), seed),
            merge=merge,
            stop_words=None if stop_words is None else folded_stop_words(stop_words),
            jobs=jobs,
        ),
    )
    labelled = None
    if cases is not None:
        labelled = read_cases(
            pathlib.Path(cases), pathlib.Path(senses) if senses else None, encoding
        )
    if isinstance(backend, str) and backend != "local":
        # Only `local` reads the collection. Opening now reports a bad name before any training.
        backend = open_backend(backend, collection=cast(Collection, None), url=url, index=index)

    @cache
    def client_of(own: Collection | None) -> Client:
        opened = LocalBackend(own) if own else cast(Backend, backend)
        counts = None if cache_dir is None else pathlib.Path(cache_dir)
        asking = partial(on_progress, f"asking {opened.name}")
        return Client(opened, cache_dir=counts, offline=offline, on_progress=asking)

    with tempfile.TemporaryDirectory(prefix="webacro-", ignore_cleanup_errors=True) as folder:
        maker = FoldMaker(pathlib.Path(folder), options, on_progress)
        made, design, notes = _folds(maker, corpus, labelled, collection, split)
        comparison = run_comparison(
            made,
            options,
            design=design,
            notes=notes,
            open_client=lambda own: client_of(own if backend == "local" else None),
            on_requests=on_requests,
            progress=on_progress,
        )
        return run(comparison)


compare_async = in_thread(compare)


def _check_sources(
    corpus: Corpus | None,
    cases: Path | None,
    senses: Path | None,
    collection: CollectionSource,
    split: str,
    folds: int | None,
) -> None:
    if corpus is None and cases is None:
        raise UsageError("there is nothing to compare on: give documents as INPUT, or --cases")
    if senses is not None and cases is None:
        raise UsageError("--senses lists the candidates of labelled cases: give --cases too")
    if split not in CONTEXTS or (split == "sentence" and cases is not None):
        raise UsageError("--split is by document, or for masked cases by sentence")
    if cases is not None and folds not in (None, 1) and (corpus, collection) != (None, None):
        raise UsageError("--folds has nothing to split, as every labelled case is tested: drop it")


def _training(
    methods: tuple[str, ...], uad: bool, settings: Settings | None, seed: int
) -> BuildOptions:
    """Train only what the methods need, on one thread so that the seed decides the vectors."""
    if not uad:
        return BuildOptions(uad=False, uad_settings=settings)
    baselines = not BASELINES.keys().isdisjoint(methods)
    if not baselines and "uad" not in methods:
        return BuildOptions(uad=False)
    settings = settings or Settings()
    settings = replace(settings, baselines=baselines, seed=seed, threads=settings.threads or 1)
    return BuildOptions(uad_settings=settings)


def _folds(
    maker: FoldMaker,
    corpus: Corpus | None,
    labelled: list[LabelledCase] | None,
    collection: CollectionSource,
    split: str,
) -> tuple[list[Fold], str, list[str]]:
    """The folds, a sentence on how they were made, and what the reader must know of them."""
    count = maker.options.folds
    held_out = f"in {count} folds" if count > 1 else "with a quarter held out"
    notes = []
    if corpus is not None and collection is not None:
        notes.append("The collection named was not used: the methods were trained on the input.")
    if labelled is None:
        documents = documents_of(corpus or ())
        if split == "sentence":
            folds = maker.cross_validated(maker.sentences(documents))
            notes.append("Sentences of one document are on both sides, which flatters the figures.")
        else:
            folds = maker.masked(documents)
        design = f"Masked definitions, split by {split} {held_out}."
        if split == "document":
            needed = maker.options.documents_needed(folds[0].collection.about.documents)
            design += f" A candidate is a sense that {needed} or more training documents define."
    elif corpus is not None:
        folds = [maker.trained_on(labelled, documents_of(corpus))]
        design = "Labelled cases, and the input's documents that share no sentence with them."
    elif collection is not None:
        folds = [maker.given(labelled, open_collection(collection))]
        design = f"Labelled cases, put to {folds[0].collection.name}."
        notes.append("The collection was built beforehand, so it may have seen the cases' texts.")
    else:
        folds = maker.cross_validated(labelled)
        design = f"Labelled cases, cross-validated {held_out}."
    about = folds[0].collection.about
    each = " (the first fold)" if len(folds) > 1 else ""
    trained = f"Trained on {about.documents:,} documents{each}, with --merge {about.merge}."
    return folds, f"{design} {trained}", notes
