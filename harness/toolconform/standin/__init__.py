"""Stand-in models: computed weights that write exactly what a request tells them to, in a model family's format.

Each token that a stand-in can write has a code, which is one rare Chinese character. A request's last message ends in a
cue: the codes of the reply, padded with dots. The model's attention copies the code that stands a fixed number of
places back. As in real models, a marker is never split, and other tokens straddle quotes, braces and newlines.

Some templates print Python's `None` and `False` where models write JSON's `null` and `false`, and Gemma 4's moves text
after the calls. A stand-in writes JSON's words unless a scenario asks for Python's, and puts text first.

Servers strip special tokens, and a maker's GGUF and Hugging Face files can disagree on which those are. So a marker of
the call format is special only in the kind of file that the stand-in was built from, and in none if it was built from a
template, unless `families.yaml` says otherwise.
"""
