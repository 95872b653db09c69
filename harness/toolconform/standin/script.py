"""What a stand-in is asked to say in one reply, and the script that makes it do so."""

from collections.abc import Callable

from msgspec import Struct

from toolconform.core.conversation import Conversation
from toolconform.judge.differences import WrittenReply
from toolconform.scenario.model import Form, Slip

TEXT_AFTER_CALL = "That is all for now."


class Intent(WrittenReply, frozen=True):
    """What must arrive, and how the stand-in is to write it if not as the family's template does."""

    raw: str = ""
    form: Form | None = None
    slip: Slip | None = None

    @property
    def is_about_text(self) -> bool:
        return bool(self.raw or self.form or self.slip)


class Script(Struct, frozen=True, omit_defaults=True):
    """An intent in one family's format, for one server. Cassettes hold it, so replay needs no template."""

    unsupported: str = ""  # why it cannot be written with a single reading; the other fields are then empty
    written: str = ""
    codes: str = ""
    finer_codes: str = ""  # the same text in more tokens, for a short script on a server that has a grammar
    tail: int = 0  # how many tokens the server's template puts after the cue
    limit: int = 0  # the request's limit on output tokens
    count: int | None = None  # the output tokens that this server reports for it; None if its counts are not exact
    steerable: bool = False  # this server may hold calls to a grammar, even where no tool option asks for one


# Gives the script for a reply to a conversation: from a stand-in's folder, or from a cassette.
ScriptSource = Callable[[Conversation, Intent], Script]
