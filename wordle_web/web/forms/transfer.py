"""Another browser's code."""

from wtforms import BooleanField, Field, TextAreaField, ValidationError

from wordle_web.messages.i18n import _
from wordle_web.state import UnreadableError, tokens
from wordle_web.web.forms.base import PageForm
from wordle_web.web.visitor import visitor


class TransferForm(PageForm):
    # Mail and chat programs fold long lines.
    code = TextAreaField(filters=[lambda text: "".join((text or "").split())])
    confirmed = BooleanField()

    def validate_code(self, code: Field) -> None:
        if not code.data:
            raise ValidationError(_("Paste the code from your other browser."))
        site = visitor().site
        try:
            self.transfer = tokens.TRANSFER.open(site.sealer, code.data)
        except UnreadableError:
            message = _("That code is cut off, altered or from another site, so nothing changed.")
            raise ValidationError(message) from None
        edition = site.edition_of(self.transfer.language)
        if not edition:
            raise ValidationError(_("This site no longer offers the language that it is in."))
        self.edition = edition
