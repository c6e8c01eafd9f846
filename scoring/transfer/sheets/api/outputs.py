"""The shapes of the sheet routes' answers, for the schema."""

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    DictField,
    IntegerField,
    ListField,
    UUIDField,
)

from scoring.api.outputs import seat_list
from scoring.transfer.sheets.reading import DateOrder, Layout, Role
from scoring.transfer.sheets.reading.choices import MEANINGS
from yaniv_api.core.api.fields import Output
from yaniv_api.core.api.schema import CellSerializer, QuestionSerializer


class ImportWarningSerializer(Output):
    """Something to look at before trusting the import."""

    code = CharField(help_text="Stable, such as `no_limit` or `total_differs`.")
    detail = CharField(help_text="In the language of `Accept-Language`. It names the cell.")
    cell = CellSerializer(required=False)


class ImportedColumnSerializer(Output):
    """A column, and what it was taken for. Tables that share a heading share its entry."""

    key = CharField(help_text="For `column`: its heading, or with none `#` and its letter.")
    role = ChoiceField([role.value for role in Role])


class ExcerptRowSerializer(Output):
    """A row of the sheet, or a column if it is transposed."""

    heading = CharField(help_text="Its number or letter.")
    cells = ListField(child=CharField(allow_blank=True), help_text="One for each of `columns`.")
    match = IntegerField(allow_null=True, help_text="From 1. Null for a total or a heading.")


class ExcerptTableSerializer(Output):
    """The top of one table."""

    worksheet = CharField(allow_null=True)
    columns = ImportedColumnSerializer(many=True)
    rows = ExcerptRowSerializer(many=True)


class ImportedNameSerializer(Output):
    """Someone who played in the sheet."""

    name = CharField()
    matches = IntegerField()
    wins = IntegerField()
    new = BooleanField(help_text="Not yet on the group's roster, or with no group in your history.")
    person = UUIDField(allow_null=True, help_text="Who they are in the group.")


class ImportedPlayerSerializer(Output):
    """One seat's result."""

    name = CharField()
    total = IntegerField()
    place = IntegerField()


class MatchInBrief(Output):
    played_at = DateTimeField(help_text="Noon, if it has only a date. Now, if it has none.")
    title = CharField(allow_blank=True)
    players = ImportedPlayerSerializer(many=True)
    winners = seat_list("Positions in `players`.")
    round_count = IntegerField()


class EarlierMatchSerializer(MatchInBrief):
    """A match from an earlier import, as it is stored."""

    id = UUIDField()


class ImportedMatchSerializer(MatchInBrief):
    """A match as it was understood."""

    dated = BooleanField(help_text="Whether the sheet gives its date.")
    limit = IntegerField(allow_null=True, help_text="Null if nobody goes out.")
    skipped = BooleanField(help_text="You, or the group, had it already.")
    earlier = EarlierMatchSerializer(
        allow_null=True, help_text="One that it continues or corrects."
    )
    replaces = UUIDField(
        allow_null=True, help_text="The id of `earlier`, unless `changed` says to keep that or add."
    )


class SheetImportSerializer(Output):
    """What was understood of a sheet, and what became of its matches."""

    id = UUIDField(allow_null=True, help_text="To undo it with. Null if nothing was added.")
    imported = IntegerField(help_text="Matches added, or in a dry run those that would be.")
    skipped = IntegerField(help_text="Matches that you, or the group, already had.")
    replaced = IntegerField(help_text="Stored matches that this sheet's took the place of.")
    questions = QuestionSerializer(
        many=True, help_text="While there are any, nothing is stored, and the rest is only a guess."
    )
    encoding = CharField(allow_null=True, help_text="What it was read as. Null for a workbook.")
    warnings = ImportWarningSerializer(many=True, help_text="The first 50.")
    layout = ChoiceField(
        [layout.value for layout in Layout], allow_null=True, help_text="Null for our own export."
    )
    scores = ChoiceField(
        [layout.value for layout in MEANINGS],
        allow_null=True,
        help_text="What its numbers are: the same as `layout`, unless that is `long`.",
    )
    outcomes = DictField(
        child=CharField(), help_text="For each value of `scores`: what it would give, in words."
    )
    date_order = ChoiceField(
        [order.value for order in DateOrder],
        allow_null=True,
        help_text="Null if no date needed one.",
    )
    limit = IntegerField(help_text="The one that was given, or else the default.")
    first_played_at = DateTimeField(allow_null=True, help_text="Null if the sheet has no dates.")
    last_played_at = DateTimeField(allow_null=True)
    worksheets = ListField(child=CharField(), help_text="Of an XLSX file: those with any cells.")
    columns = ImportedColumnSerializer(many=True, help_text="Empty for our own export.")
    excerpt = ExcerptTableSerializer(many=True, help_text="Its first 60 rows, as they were read.")
    players = ImportedNameSerializer(many=True, help_text="Over all its matches.")
    matches = ImportedMatchSerializer(
        many=True,
        help_text="In the sheet's order. Of more than 100, only that many: first the changed, "
        "then the new.",
    )


class PastImportSerializer(Output):
    """A sheet that you imported."""

    id = UUIDField()
    imported_at = DateTimeField()
    match_count = IntegerField(help_text="Its matches that you still own.")
    kept_count = IntegerField(help_text="Those of them that would stay in a group if you undid it.")
    passed_on_count = IntegerField(help_text="Those that would be left to others who share them.")
    first_played_at = DateTimeField()
    last_played_at = DateTimeField()


class PastImportsSerializer(Output):
    """The imports that you can undo."""

    results = PastImportSerializer(many=True, help_text="The latest 20, newest first.")


class KeptMatchSerializer(Output):
    """An imported match that is no longer only yours."""

    id = UUIDField()
    title = CharField(allow_blank=True)
    played_at = DateTimeField()
    group = UUIDField(help_text="The group in which it stays.")


class UndoneImportSerializer(Output):
    """What undoing an import deleted, and what stays."""

    deleted_count = IntegerField()
    passed_on_count = IntegerField(help_text="Left to others who share them, outside a group.")
    kept_count = IntegerField()
    kept = KeptMatchSerializer(many=True, help_text="The oldest 100.")
