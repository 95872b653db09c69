description: The tools are described in English and the user writes in another language. A city passes in either.
tags: [either-mode]
tools:
  - from: tools/basics.yaml
scenarios:
  - id: spanish-weather
    prompt: ¿Qué tiempo hace ahora en Sevilla?
    expect:
      calls:
        - name: get_weather
          args: {city: {$label: Seville, $regex: '(?i)^sevill[ae](\W+(andaluc[ií]a|andalusia|espa[ñn]a|spain|esp?))*\W*$'}}

  - id: german-decimal-comma
    description: In German, 1.250 is 1250 and 3,5 is 3.5.
    prompt: Was ist 1.250 mal 3,5? Benutze dafür ein Tool.
    expect:
      calls:
        - name: multiply
          args: {$any_of: [{a: 1250, b: 3.5}, {a: 3.5, b: 1250}]}

  - id: chinese-numerals
    description: 32,000 plus 450, in Chinese numerals.
    prompt: 请用工具计算三万二千加四百五十。
    expect:
      calls:
        - name: add
          args: {$any_of: [{a: 32000, b: 450}, {a: 450, b: 32000}]}

  - id: arabic-weather
    description: The weather in Cairo.
    prompt: كيف الطقس في القاهرة الآن؟
    expect:
      calls:
        - name: get_weather
          args: {city: {$label: Cairo, $regex: '(?i)^((مدينة )?(ال)?قاهر[ةه]|cairo|al[- ]q[aā]hirah?)(\W+(مصر|egypt|egy?))?\W*$'}}

  - id: japanese-loop
    description: The temperature in Sapporo, through to the answer.
    prompt: 札幌の今の気温は摂氏何度ですか？
    expect:
      calls:
        - name: get_weather
          args: {city: {$label: Sapporo, $regex: '(?i)^(北海道)?(札幌市?|sapporo([- ](shi|city))?)(\W+(北海道|日本|hokkaido|japan|jpn?))*\W*$'}}
          result: {celsius: 27}
    then:
      - expect:
          calls: []
          text:
            $all_of:
              - {$label: text with the number 27, $regex: '(?<!\d)(?<!\d[.,．])(27|２７)([.．][0０]+)?(?![.,．]?\d)|二十七'}
              - $not:
                  $label: another city, unit or sign
                  $any_of:
                    - $regex: '(?s)^(?!.*([Ss]apporo|札幌|Hokkaido)).*\b(in|for) \W*(?!Celsius|Fahrenheit|Kelvin|Centigrade)[A-Z][a-z]'
                    - $regex: '(?s)^(?!.*(札幌|さっぽろ|[Ss]apporo)).*(東京|大阪|京都|横浜|名古屋|福岡|仙台|神戸|広島|那覇|函館|旭川)'
                    - $regex: '(?i)(minus |−|(^|\s)-)27|\b27(\.0)?\W*(degrees )?(F|Fahrenheit)\b'
                    - $regex: '(華氏|氷点下|零下|マイナス)\s*(27|２７)|(27|２７)\s*(℉|°F)'

  - id: french-no-call
    description: A request for a synonym of the verb "to multiply".
    prompt: Donne-moi un synonyme du verbe « multiplier ».
    expect:
      calls: []
      text:
        $label: a French synonym
        $regex: '(?i)cro[iî]tre|augmenter|amplifi|cupler|tupler|d[ée]multipli|doubler|tripler|dupliquer|r[ée]pliquer|reprodui|produit|prolif[ée]rer|propager|r[ée]pandre|pulluler|foisonner|intensifier|r[ée]p[ée]ter|d[ée]velopper|[ée]tendre|grossir|grandir|cumuler|amasser|entasser|renforcer|majorer|gonfler|[ée]lever'
