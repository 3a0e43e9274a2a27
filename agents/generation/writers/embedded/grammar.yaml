# English forms whose keys code knows. In a frame, the words round the gap rule out every wrong form.
# A frame is [sentence, key, three wrong forms]. `cue` is the word that students get in brackets.

words:
  verbs:
    fields: [base, third, ing, past, participle, thing]
    rows:
      - [write, writes, writing, wrote, written, the report]
      - [take, takes, taking, took, taken, the medicine]
      - [eat, eats, eating, ate, eaten, the soup]
      - [drive, drives, driving, drove, driven, the van]
      - [sing, sings, singing, sang, sung, the school song]
      - [draw, draws, drawing, drew, drawn, the map]
      - [ride, rides, riding, rode, ridden, the grey horse]
      - [do, does, doing, did, done, the shopping]
      - [fly, flies, flying, flew, flown, the kite]
      - [choose, chooses, choosing, chose, chosen, the music]
      - [make, makes, making, made, made, the salad]
      - [feed, feeds, feeding, fed, fed, the rabbit]
      - [sweep, sweeps, sweeping, swept, swept, the floor]
      - [buy, buys, buying, bought, bought, the bread]
      - [wash, washes, washing, washed, washed, the car]
      - [carry, carries, carrying, carried, carried, the heavy bag]
      - [tidy, tidies, tidying, tidied, tidied, the classroom]
      - [mop, mops, mopping, mopped, mopped, the kitchen]
      - [water, waters, watering, watered, watered, the garden]
      - [prepare, prepares, preparing, prepared, prepared, the meal]
  adjectives:
    fields: [base, more, most, wrong_more, wrong_most, thing]
    rows:
      - [big, bigger, biggest, more bigger, most biggest, room]
      - [heavy, heavier, heaviest, more heavier, most heaviest, box]
      - [good, better, best, gooder, goodest, film]
      - [bad, worse, worst, badder, baddest, road]
      - [easy, easier, easiest, more easier, most easiest, puzzle]
      - [thin, thinner, thinnest, more thinner, most thinnest, book]
      - [large, larger, largest, more larger, most largest, park]
      - [cheap, cheaper, cheapest, more cheaper, most cheapest, ticket]
      - [expensive, more expensive, most expensive, expensiver, expensivest, coat]
      - [comfortable, more comfortable, most comfortable, comfortabler, comfortablest, chair]
  nouns:
    fields: [base, plural, wrong, also_wrong]
    rows:
      - [child, children, childs, childrens]
      - [woman, women, womans, womens]
      - [tooth, teeth, tooths, teeths]
      - [goose, geese, gooses, geeses]
      - [knife, knives, knifes, knive]
      - [leaf, leaves, leafs, leafes]
      - [baby, babies, babys, babyes]
      - [box, boxes, boxs, boxies]
      - [tomato, tomatoes, tomatos, tomaties]
      - [monkey, monkeys, monkies, monkeyes]
  articles:
    fields: [before, after, key, other]
    rows:
      - [We waited at the station for half, hour., an, a]
      - [What, old house this is!, an, a]
      - [What, useful tool this is!, a, an]
      - [What, honest boy he is!, an, a]
      - [The club meets twice, week., a, an]
      - [What, unusual name she has!, an, a]
      - [It was such, one-sided match!, a, an]
      - [That was such, easy question!, an, a]

names: [Mia, Tom, Lena, Omar, Grace, Ravi, Sofia, Ben]

# `asks` names the form in a blank, where others could be typed too.
forms:
  - topics: passive|被动
    words: verbs
    rule: {en: The passive is a form of “be” and the past participle., zh: 被动语态由 be 加过去分词构成。}
    frames:
      - ["{thing} ______ by {name} yesterday.", "was {participle}", "{past}", "is {participle}", "was {ing}"]
      - ["{thing} must ______ by an adult.", "be {participle}", "{base}", "be {ing}", "been {participle}"]
  - topics: present perfect(?! cont| prog)|现在完成时
    words: verbs
    asks: {en: present perfect, zh: 现在完成时}
    rule: {en: The present perfect is “have” or “has” and the past participle., zh: 现在完成时由 have 或 has 加过去分词构成。}
    frames:
      - ["{name} ______ {thing} three times since Monday.", "has {participle}", "have {participle}", "{third}", "is {ing}"]
      - ["So far this month, the twins ______ {thing} twice.", "have {participle}", "has {participle}", "{base}", "are {ing}"]
  - topics: past perfect(?! cont| prog)|过去完成时
    words: verbs
    asks: {en: past perfect, zh: 过去完成时}
    rule: {en: The past perfect is “had” and the past participle., zh: 过去完成时由 had 加过去分词构成。}
    frames:
      - ["By the time we arrived, {name} ______ {thing}.", "had {participle}", "has {participle}", "{third}", "will {base}"]
  - topics: present (?:continuous|progressive)|现在进行时
    words: verbs
    asks: {en: present continuous, zh: 现在进行时}
    rule: {en: "The present continuous is “am”, “is” or “are” and the -ing form.", zh: 现在进行时由 am、is 或 are 加动词的 -ing 形式构成。}
    frames:
      - ["Look! {name} ______ {thing} right now.", "is {ing}", "are {ing}", "{past}", "{base}"]
      - ["At the moment, the twins ______ {thing}.", "are {ing}", "is {ing}", "{third}", "{ing}"]
  - topics: past (?:continuous|progressive)|过去进行时
    words: verbs
    asks: {en: past continuous, zh: 过去进行时}
    rule: {en: The past continuous is “was” or “were” and the -ing form., zh: 过去进行时由 was 或 were 加动词的 -ing 形式构成。}
    frames:
      - ["{name} ______ {thing} when the storm began.", "was {ing}", "were {ing}", "is {ing}", "has {participle}"]
      - ["At six o'clock yesterday, the twins ______ {thing}.", "were {ing}", "was {ing}", "are {ing}", "have {participle}"]
  - topics: simple past|past simple|past tense|regular verb|一般过去时|过去式|规则动词
    words: verbs
    asks: {en: simple past, zh: 一般过去时}
    rule: {en: A finished action at a stated time takes the simple past., zh: 过去某一时间发生的动作用一般过去时。}
    frames:
      - ["{name} ______ {thing} two days ago.", "{past}", "{third}", "has {participle}", "is {ing}"]
      - ["Last Saturday, the twins ______ {thing}.", "{past}", "{base}", "have {participle}", "will {base}"]
  - topics: simple present|present simple|present tense|subject.verb|一般现在时|第三人称单数|主谓一致
    words: verbs
    asks: {en: simple present, zh: 一般现在时}
    rule: {en: "In the simple present, the verb takes -s only after a third person singular subject.", zh: 一般现在时中，主语是第三人称单数时动词加 -s 或 -es，否则用原形。}
    frames:
      - ["These days, {name} usually ______ {thing} on Fridays.", "{third}", "{base}", "{ing}", "are {ing}"]
      - ["Nowadays, the twins often ______ {thing} together.", "{base}", "{third}", "{ing}", "is {ing}"]
  - topics: future(?! perf| cont| prog)|一般将来时
    words: verbs
    asks: {en: future with “will”, zh: 含 will 的一般将来时}
    rule: {en: “Will” is followed by the base form., zh: will 后面接动词原形。}
    frames:
      - ["I think {name} ______ {thing} next week.", "will {base}", "{past}", "will {third}", "has {participle}"]
  - topics: first conditional|\A(?:the )?conditionals?\Z|条件状语从句
    words: verbs
    rule: {en: "After “if”, the simple present stands for the future.", zh: 在 if 引导的条件状语从句中，用一般现在时表示将来。}
    frames:
      - ["If {name} ______ {thing} tomorrow, we will all be glad.", "{third}", "{base}", "{ing}", "had {participle}"]
  - topics: third conditional|\A(?:the )?conditionals?\Z|虚拟语气
    words: verbs
    rule: {en: "For a past that didn't happen, “if” takes the past perfect.", zh: 与过去事实相反的假设，if 从句用过去完成时。}
    frames:
      - ["If {name} ______ {thing} yesterday, we would have been glad.", "had {participle}", "has {participle}", "{third}", "will {base}"]
  - topics: gerund|动名词|非谓语
    words: verbs
    rule: {en: “Enjoy” is followed by the -ing form., zh: enjoy 后面接动词的 -ing 形式。}
    frames:
      - ["{name} doesn't enjoy ______ {thing}.", "{ing}", "to {base}", "{base}", "{past}"]
  - topics: infinitive|不定式|非谓语
    words: verbs
    rule: {en: “Agree” is followed by “to” and the base form., zh: agree 后面接动词不定式。}
    frames:
      - ["{name} has agreed ______ {thing}.", "to {base}", "{ing}", "{base}", "{past}"]
  - topics: comparative|comparison|比较级
    words: adjectives
    rule: {en: “Than” follows the comparative., zh: than 前面用比较级。}
    frames:
      - ["This {thing} is much ______ than that one.", "{more}", "{base}", "{most}", "{wrong_more}"]
  - topics: superlative|comparison|最高级
    words: adjectives
    rule: {en: One among three or more takes the superlative., zh: 三者或三者以上比较用最高级。}
    frames:
      - ["Of the five, this {thing} is by far the ______.", "{most}", "{base}", "{wrong_more}", "{wrong_most}"]
  - topics: plural|复数
    words: nouns
    rule: {en: "The plural of “{base}” is “{plural}”.", zh: "{base} 的复数是 {plural}。"}
    frames:
      - ["{name} drew three ______ in the art lesson.", "{plural}", "{base}", "{wrong}", "{also_wrong}"]
  - topics: articles?\b|冠词
    words: articles
    cue: a / an / the
    rule: {en: "“An” stands before a vowel sound, and “a” before any other.", zh: 元音音素前用 an，辅音音素前用 a。}
    frames:
      - ["{before} ______ {after}", "{key}", "{other}", the, some]
