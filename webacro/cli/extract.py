"""`webacro extract`."""

from webacro.api.extraction import Extraction, extract_documents
from webacro.cli import options
from webacro.cli.output import plain, print_records, table

_FIELDS = ("acronym", "long_form", "start", "end", "long_start", "long_end")


def extract(
    inputs: options.Inputs,
    form: options.FormatOption = options.Format.TABLE,
    jobs: options.JobsOption = None,
    encoding: options.EncodingOption = None,
    text_field: options.TextFieldOption = None,
    skip_errors: options.SkipErrorsOption = False,
) -> None:
    """List the definitions in documents."""
    documents = options.read_inputs(inputs, encoding, text_field, skip_errors)
    print_records(
        extract_documents(documents, jobs=jobs),
        form,
        lines=_lines,
        columns=["id", *_FIELDS],
        rows=lambda found: (
            [found.id, *(getattr(definition, field) for field in _FIELDS)]
            for definition in found.definitions
        ),
    )


def _lines(found: Extraction) -> list[str]:
    if not found.definitions:
        return [f"{plain(found.id)}: no definitions"]
    rows = [(d.acronym, d.long_form, d.start) for d in found.definitions]
    return [plain(found.id), *table([("acronym", "long form", "at"), *rows], "<<>", wrap=1)]
