"""Gives a live run the scripts of a stand-in, once the server has shown that it runs that stand-in."""

import threading
from pathlib import Path

from toolconform.core.conversation import Conversation, ToolResult
from toolconform.judge.requests import NoAnswer, RequestLog, drive
from toolconform.standin.calibration import Unresponsive, calibrate
from toolconform.standin.gaps import gaps_in
from toolconform.standin.script import Intent, Script
from toolconform.standin.writing import Calibration, ScriptWriter
from toolconform.targets.target import TemplateGaps
from toolconform.traffic.live import LiveServer


class LiveScripts:
    """Writes a stand-in's scripts, after calibrating them against the server."""

    def __init__(self, folder: Path, server: LiveServer) -> None:
        self._writer = ScriptWriter.from_folder(folder)
        self._server = server
        self._calibrations: dict[tuple[bool, bool], Calibration | Unresponsive] = {}
        self._lock = threading.Lock()
        self.family = self._writer.turns.family.name

    def script(self, conversation: Conversation, intent: Intent) -> Script:
        """Return the script. Raise NoAnswer, and stop the target, if its model is not the stand-in."""
        usual = self._calibration(has_tools=True, after_result=False)
        if isinstance(usual, Unresponsive):
            self._server.stop(f"The stand-in cannot be used: {usual}")
            raise NoAnswer(self._server.stop_reason)
        own = self._calibration(bool(conversation.tools), isinstance(conversation.messages[-1], ToolResult))
        if isinstance(own, Unresponsive):
            return Script(unsupported="the server's template changes the cue in such a conversation")
        return self._writer.write(intent, conversation.tools, own)

    def template_gaps(self, conversation: Conversation) -> TemplateGaps:
        turns = self._writer.turns
        if turns.family.ollama:  # it has only our imitation of a template
            return TemplateGaps()
        return drive(gaps_in(RequestLog(self._server.target), turns.template, conversation), self._server.ask)

    def _calibration(self, has_tools: bool, after_result: bool) -> Calibration | Unresponsive:
        shape = has_tools, after_result
        with self._lock:
            if shape not in self._calibrations:
                play = calibrate(RequestLog(self._server.target), self._writer, *shape)
                try:
                    self._calibrations[shape] = drive(play, self._server.ask)
                except Unresponsive as error:
                    self._calibrations[shape] = error
            return self._calibrations[shape]
