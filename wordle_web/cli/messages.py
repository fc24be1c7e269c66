"""`wordle-web messages`: the file in which a host translates the interface."""

import io
from pathlib import Path

import click

from wordle_web.edition import find_folder
from wordle_web.messages.i18n import CATALOGUE_IN_FOLDER, CATALOGUES, babel_locale

HEADER = "# The interface of Wordle Web. A message that is left empty is shown in English."


@click.command(short_help="Write a language's messages.po, to translate.")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def messages(folder: Path) -> None:
    """Write FOLDER/messages.po with every message. Translations that it has already are kept."""
    from babel.messages import Catalog
    from babel.messages.pofile import read_po, write_po

    from wordle_web.messages.catalogue import CatalogueError, is_translated, read_checked

    code = find_folder("LANGUAGE", str(folder.resolve())).language.code
    path, written = folder / CATALOGUE_IN_FOLDER, io.BytesIO()
    # Each of our catalogues has every message, with its notes for translators.
    with (CATALOGUES / "es.po").open("rb") as file:
        template = Catalog()
        for message in filter(lambda message: message.id, read_po(file)):
            template.add(
                message.id, locations=message.locations, auto_comments=message.auto_comments
            )
    try:
        new = Catalog(babel_locale(code), header_comment=HEADER, project="Wordle Web", fuzzy=False)
        catalogue = read_checked(path) if path.exists() else new
        catalogue.update(template, no_fuzzy_matching=True)
        write_po(written, catalogue, width=0, include_lineno=False)
        path.write_bytes(written.getvalue())
    except (CatalogueError, OSError) as error:
        raise click.ClickException(f"{path}: {error}") from None
    done = sum(map(is_translated, catalogue))
    click.echo(f"Wrote {path}: {done} of {len(catalogue)} messages are translated.")
