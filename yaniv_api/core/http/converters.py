from django.urls.converters import UUIDConverter


class AnyCaseUUID(UUIDConverter):
    """Django's takes only small letters, but Swift writes a UUID in capitals."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")
