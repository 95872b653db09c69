description: Long values, code, and values that look like markup or like another type arrive as they were written.
tools:
  - from: tools/notes.yaml
scenarios:
  - id: value-long
    description: About a thousand characters, which is past the size of some buffers.
    prompt: >-
      Save exactly the text between « and » as one note:

      «The ferry left the harbor a little after six, while the town was still asleep. We stood at the rail and watched
      the lamps go out one by one along the shore. By noon the wind had turned, and the crew tied down all that could
      move. A cook brought up a pot of soup and told us that he had made this trip for thirty years and had never once
      seen the same sky twice. In the afternoon we passed a small island with a white tower on it, where a man and his
      dog came down to the rocks to wave. Later the rain set in, so we went below and played cards with two nurses who
      were on their way home. They told us where to buy bread, which inn to stay away from, and how to find the path
      that leads up to the old mill. When we came back on deck it was dark, and the sea was flat and black. Far ahead we
      could see a row of lights, and soon we could smell wood smoke and wet grass. We took our bags, thanked the cook,
      and walked down the ramp into a street where all the shops were shut. It was the best day of the whole year, and I
      want to keep it just as it was.»
    expect:
      calls:
        - name: save_note
          args:
            text: >-
              The ferry left the harbor a little after six, while the town was still asleep. We stood at the rail and
              watched the lamps go out one by one along the shore. By noon the wind had turned, and the crew tied down
              all that could move. A cook brought up a pot of soup and told us that he had made this trip for thirty
              years and had never once seen the same sky twice. In the afternoon we passed a small island with a white
              tower on it, where a man and his dog came down to the rocks to wave. Later the rain set in, so we went
              below and played cards with two nurses who were on their way home. They told us where to buy bread,
              which inn to stay away from, and how to find the path that leads up to the old mill. When we came back
              on deck it was dark, and the sea was flat and black. Far ahead we could see a row of lights, and soon we
              could smell wood smoke and wet grass. We took our bags, thanked the cook, and walked down the ramp into
              a street where all the shops were shut. It was the best day of the whole year, and I want to keep it
              just as it was.

  - id: value-closes-parameter
    description: Tags that end a value in XML-like calls. The long tail lets the token count show a cut.
    prompt: >-
      Save exactly the text between « and » as one note:

      «Put </parameter> or </arg_value> before </function>. The rest of this note is plain text, and all of it has to be
      kept. We met on Monday to talk about the new guide, and we agreed that each page should start with a short case
      that a reader can try at home. Ann will write the first draft, Ben will check that the steps work, and the two of
      them will show it to the rest of us at the end of the week. If there is time left after that, we will fix the old
      pages as well, and then send the whole set out to be read.»
    expect:
      calls:
        - name: save_note
          args:
            text: >-
              Put </parameter> or </arg_value> before </function>. The rest of this note is plain text, and all of it
              has to be kept. We met on Monday to talk about the new guide, and we agreed that each page should start
              with a short case that a reader can try at home. Ann will write the first draft, Ben will check that the
              steps work, and the two of them will show it to the rest of us at the end of the week. If there is time
              left after that, we will fix the old pages as well, and then send the whole set out to be read.

  - id: value-closes-call
    description: The tag that ends a call in many formats.
    prompt: >-
      Save exactly the text between « and » as one note:

      «Put </tool_call> last. The rest of this note is plain text, and all of it has to be kept. We met on Monday to
      talk about the new guide, and we agreed that each page should start with a short case that a reader can try at
      home. Ann will write the first draft, Ben will check that the steps work, and the two of them will show it to the
      rest of us at the end of the week. If there is time left after that, we will fix the old pages as well, and then
      send the whole set out to be read.»
    expect:
      calls:
        - name: save_note
          args:
            text: >-
              Put </tool_call> last. The rest of this note is plain text, and all of it has to be kept. We met on
              Monday to talk about the new guide, and we agreed that each page should start with a short case that a
              reader can try at home. Ann will write the first draft, Ben will check that the steps work, and the two
              of them will show it to the rest of us at the end of the week. If there is time left after that, we will
              fix the old pages as well, and then send the whole set out to be read.

  - id: value-holds-think-tags
    description: Tags that a reasoning parser looks for.
    prompt: >-
      Save exactly the text between « and » as one note:

      «Put <think> and </think> around it. The rest of this note is plain text, and all of it has to be kept. We met on
      Monday to talk about the new guide, and we agreed that each page should start with a short case that a reader can
      try at home. Ann will write the first draft, Ben will check that the steps work, and the two of them will show it
      to the rest of us at the end of the week. If there is time left after that, we will fix the old pages as well, and
      then send the whole set out to be read.»
    expect:
      calls:
        - name: save_note
          args:
            text: >-
              Put <think> and </think> around it. The rest of this note is plain text, and all of it has to be kept.
              We met on Monday to talk about the new guide, and we agreed that each page should start with a short
              case that a reader can try at home. Ann will write the first draft, Ben will check that the steps work,
              and the two of them will show it to the rest of us at the end of the week. If there is time left after
              that, we will fix the old pages as well, and then send the whole set out to be read.

  - id: value-holds-escapes
    description: Entities and escapes that belong to the value, and must not be decoded.
    prompt: |-
      Save exactly the text between « and » as a note, decoding nothing:
      «<a href="/q?x=1&amp;y=a%20b">caf&#233; &lt; caf\u00e9</a>»
    expect:
      calls:
        - {name: save_note, args: {text: '<a href="/q?x=1&amp;y=a%20b">caf&#233; &lt; caf\u00e9</a>'}}

  - id: value-is-a-file
    description: Tabs, unbalanced braces, backslashes, a code fence and a final line break.
    tools:
      - name: write_file
        description: Write a file, character for character.
        parameters:
          type: object
          properties: {path: {type: string}, content: {type: string}}
          required: [path, content]
    prompt: |-
      Write exactly the text between « and » to the path "show.py". Keep its tabs and its final line break:
      «def show(row):
      	if re.match(r"^\d+\s*$", row["id"]):
      		return "}{" + '{{ name }}' + "}"  # it's "odd"

      	return f"```{row}```"
      »
    expect:
      calls:
        - name: write_file
          args:
            path: show.py
            content: |
              def show(row):
              	if re.match(r"^\d+\s*$", row["id"]):
              		return "}{" + '{{ name }}' + "}"  # it's "odd"

              	return f"```{row}```"

  - id: value-looks-like-another-type
    description: Strings that a parser which guesses types turns into booleans, null, numbers or objects.
    tools:
      - name: set_labels
        description: Set the six text labels of a release.
        parameters:
          type: object
          properties:
            flag: {type: string}
            owner: {type: string}
            build: {type: string}
            version: {type: string}
            scale: {type: string}
            config: {type: string}
          required: [flag, owner, build, version, scale, config]
    prompt: |-
      Set each label to exactly the text between « and »:
      flag «true», owner «null», build «123_456», version «1.10», scale «1e3», config «{"on": [1, 2]}»
    expect:
      calls:
        - name: set_labels
          args: {flag: "true", owner: "null", build: "123_456", version: "1.10", scale: "1e3", config: '{"on": [1, 2]}'}

  - id: value-is-empty
    description: Values that code which tests for truth takes for absent.
    tools:
      - name: set_profile
        description: Set every field of the profile.
        parameters:
          type: object
          properties:
            motto: {type: string}
            badges: {type: array, items: {type: string}}
            points: {type: integer}
            public: {type: boolean}
          required: [motto, badges, points, public]
    prompt: Set my profile to an empty motto, no badges, zero points, and not public.
    expect:
      calls:
        - {name: set_profile, args: {motto: "", badges: [], points: 0, public: false}}
