description: Choose the source that suits the subject. Any query that names the subject passes.
tags: [either-mode]
tools:
  - name: search_pubmed
    description: Search medical research papers.
    parameters: &query
      type: object
      properties: {query: {type: string}}
      required: [query]
  - name: search_wikipedia
    description: Search encyclopedia articles on history, people and places.
    parameters: *query
  - name: search_web
    description: Search the web for news, prices, shops and opening hours.
    parameters: *query
scenarios:
  - id: route-to-pubmed
    tags: [smoke]
    system: &one-search Before you answer, run exactly one search, with the tool that fits best.
    prompt: What have clinical trials found about metformin and kidney function?
    expect:
      calls:
        - {name: search_pubmed, args: {query: {$label: a mention of metformin, $regex: '(?i)metformin'}}}

  - id: route-to-wikipedia
    system: *one-search
    prompt: What was the Hanseatic League?
    expect:
      calls:
        - {name: search_wikipedia, args: {query: {$label: a mention of the Hanse, $regex: '(?i)\bhans[ae]'}}}

  - id: route-to-web
    system: *one-search
    prompt: How much does a ticket to the Louvre cost at the moment?
    expect:
      calls:
        - {name: search_web, args: {query: {$label: a mention of the Louvre, $regex: '(?i)louvre'}}}

  - id: route-lay-question-to-pubmed
    system: *one-search
    prompt: My aunt swears that ginger stops her feeling sick. Has anyone properly tested that?
    expect:
      calls:
        - {name: search_pubmed, args: {query: {$label: a mention of ginger, $regex: '(?i)ginger|zingiber'}}}

  - id: route-biography-to-wikipedia
    description: A medical subject, but a question about a person.
    system: *one-search
    prompt: Where did Edward Jenner, the smallpox vaccine doctor, grow up?
    expect:
      calls:
        - {name: search_wikipedia, args: {query: {$label: a mention of Jenner, $regex: '(?i)jenner'}}}

  - id: route-pharmacy-to-web
    description: A medical subject, but a question about a shop.
    system: *one-search
    prompt: I need ibuprofen. Which pharmacies in Leeds stay open all night?
    expect:
      calls:
        - name: search_web
          args:
            query: {$all_of: [{$label: a mention of Leeds, $regex: '(?i)leeds'}, {$label: a mention of a pharmacy or ibuprofen, $regex: '(?i)pharmac|chemist|drug ?store|ibuprofen'}]}
