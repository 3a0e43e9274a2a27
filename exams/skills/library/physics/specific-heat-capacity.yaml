title: {en: Specific heat capacity, zh: 比热容与热量的计算}
subject: physics
grades: [9, 10]
names:
  en: [specific heat capacity, specific heat, heating calculations, thermal energy and temperature change, method of mixtures]
  zh: [比热容, 热量的计算, 比热容的计算, 吸热和放热, 热平衡, 热平衡方程]
units:
  en: [energy, thermal physics, heat, particle model of matter]
  zh: [热学, 内能]
easy:
  - variables:
      t:
        of:
          - {name: {en: water, zh: 水}, heat: 4200}
          - {name: {en: aluminium, zh: 铝}, heat: 880}
          - {name: {en: copper, zh: 铜}, heat: 390}
          - {name: {en: iron, zh: 铁}, heat: 460}
      m: {of: [0.5, 1.5, 2, 2.5, 3]}
      a: {from: 12, to: 25}
      d: {from: 20, to: 60, step: 10}
      b: {is: a + d}
    conditions: [a != d]
    wordings:
      - en: A [[m]] kg sample of [[t.name]] is heated from [[a]] °C to [[b]] °C. The specific heat capacity of [[t.name]] is [[t.heat]] J/(kg °C).
        zh: 把质量为 [[m]] kg 的[[t.name]]从 [[a]] ℃ 加热到 [[b]] ℃。[[t.name]]的比热容为 [[t.heat]] J/(kg·℃)。
      - en: In an experiment, [[m]] kg of [[t.name]] starts at [[a]] °C and is warmed until it reaches [[b]] °C. The specific heat capacity of [[t.name]] is [[t.heat]] J/(kg °C).
        zh: 实验中，[[m]] kg 的[[t.name]]初温为 [[a]] ℃，加热后温度升高到 [[b]] ℃。[[t.name]]的比热容为 [[t.heat]] J/(kg·℃)。
    steps:
      - ask:
          en: Find the rise in temperature, in °C.
          zh: 求它升高的温度（单位：℃）。
        gap:
          en: The rise in temperature is ______ °C.
          zh: 它升高的温度为 ______ ℃。
        answer: '[[d]]'
        unit: {en: °C, zh: ℃}
        mistakes:
          - answer: '[[b]]'
            name: {en: Used the final temperature as the change, zh: 把末温当成了温度的变化量}
        method:
          en: Uses the fact that the rise is the final minus the initial temperature
          zh: 依据：升高的温度等于末温减初温
        working:
          en: Since the rise is the final minus the initial temperature, the rise in temperature is $[[b]] - [[a]] = [[d]]$ °C.
          zh: 因为升高的温度等于末温减初温，所以它升高的温度为 $[[b]] - [[a]] = [[d]]$ ℃。
      - ask:
          en: Find the energy it absorbs, in joules.
          zh: 求它吸收的热量（单位：J）。
        gap:
          en: The energy it absorbs is ______ J.
          zh: 它吸收的热量为 ______ J。
        answer: '[[t.heat*m*d]]'
        unit: J
        mistakes:
          - answer: '[[t.heat*m*b]]'
            name: {en: Used the final temperature as the change, zh: 把末温当成了温度的变化量}
          - answer: '[[t.heat*d]]'
            name: {en: Left out the mass, zh: 漏掉了质量}
          - answer: '[[t.heat*m*a]]'
            name: {en: Used the initial temperature as the change, zh: 把初温当成了温度的变化量}
        method: {en: Uses $Q = cm\Delta t$, zh: 正确运用 $Q = cm\Delta t$}
        working:
          en: Using $Q = cm\Delta t$, the energy it absorbs is $[[t.heat]] \times [[m]] \times [[d]] = [[t.heat*m*d]]$ J.
          zh: 由 $Q = cm\Delta t$ 得，它吸收的热量为 $[[t.heat]] \times [[m]] \times [[d]] = [[t.heat*m*d]]$ J。
medium:
  - variables:
      m: {of: [0.5, 0.8, 1.2, 1.5]}
      a: {from: 10, to: 25, step: 5}
      b: {of: [80, 90, 100]}
      p: {of: [1000, 1400, 1500, 2000, 2100]}
      q: {is: 4200*m*(b - a)}
      n: {is: q/p}
    conditions: [whole(n)]
    wordings:
      - en: A [[p]] W kettle heats [[m]] kg of water from [[a]] °C to [[b]] °C. Assume that all the energy goes to the water, whose specific heat capacity is 4200 J/(kg °C).
        zh: 用功率为 [[p]] W 的电热水壶把 [[m]] kg 的水从 [[a]] ℃ 加热到 [[b]] ℃。假设产生的热量全部被水吸收，水的比热容为 4200 J/(kg·℃)。
      - en: A heater of power [[p]] W is placed in [[m]] kg of water at [[a]] °C, and is switched off when the water reaches [[b]] °C. Assume that all the energy goes to the water, whose specific heat capacity is 4200 J/(kg °C).
        zh: 把功率为 [[p]] W 的加热器放入 [[m]] kg、[[a]] ℃ 的水中，加热到 [[b]] ℃ 时停止。假设产生的热量全部被水吸收，水的比热容为 4200 J/(kg·℃)。
    steps:
      - ask:
          en: Find the energy absorbed by the water, in joules.
          zh: 求水吸收的热量（单位：J）。
        gap:
          en: The energy absorbed by the water is ______ J.
          zh: 水吸收的热量为 ______ J。
        answer: '[[q]]'
        unit: J
        mistakes:
          - answer: '[[4200*m*b]]'
            name: {en: Used the final temperature as the change, zh: 把末温当成了温度的变化量}
        method: {en: Uses $Q = cm\Delta t$, zh: 正确运用 $Q = cm\Delta t$}
        working:
          en: Using $Q = cm\Delta t$, the energy absorbed by the water is $4200 \times [[m]] \times ([[b]] - [[a]]) = [[q]]$ J.
          zh: 由 $Q = cm\Delta t$ 得，水吸收的热量为 $4200 \times [[m]] \times ([[b]] - [[a]]) = [[q]]$ J。
      - ask:
          en: Find the heating time, in seconds.
          zh: 求加热所用的时间（单位：s）。
        gap:
          en: The heating time is ______ s.
          zh: 加热所用的时间为 ______ s。
        answer: '[[n]]'
        unit: s
        mistakes:
          - answer: '[[4200*m*b/p]]'
            name: {en: Used the final temperature as the change, zh: 把末温当成了温度的变化量}
          - answer: '[[n/m]]'
            name: {en: Left out the mass, zh: 漏掉了质量}
          - answer: '[[round(n/60, 2)]]'
            name: {en: Gave the time in minutes, zh: 把以分钟为单位的数值当成了秒}
        method: {en: Uses $Q = Pt$, zh: 正确运用 $Q = Pt$}
        working:
          en: Using $Q = Pt$, the heating time is $[[q]] \div [[p]] = [[n]]$ s.
          zh: 由 $Q = Pt$ 得，加热所用的时间为 $[[q]] \div [[p]] = [[n]]$ s。
  - variables:
      t:
        of:
          - {heat: 880}
          - {heat: 390}
          - {heat: 460}
          - {heat: 230}
      m: {of: [0.5, 0.8, 1.5, 2]}
      a: {from: 15, to: 24}
      d: {from: 10, to: 40, step: 5}
      b: {is: a + d}
      q: {is: t.heat*m*d/1000}
    conditions: [whole(100*q)]
    wordings:
      - en: A metal block of mass [[m]] kg absorbs [[q]] kJ of energy, and its temperature rises from [[a]] °C to [[b]] °C.
        zh: 质量为 [[m]] kg 的金属块吸收了 [[q]] kJ 的热量，温度从 [[a]] ℃ 升高到 [[b]] ℃。
      - en: A metal bar of mass [[m]] kg gives out [[q]] kJ of energy as it cools from [[b]] °C to [[a]] °C.
        zh: 质量为 [[m]] kg 的金属棒从 [[b]] ℃ 冷却到 [[a]] ℃，放出了 [[q]] kJ 的热量。
    steps:
      - ask:
          en: Find the size of the temperature change, in °C.
          zh: 求温度变化量的大小（单位：℃）。
        gap:
          en: The size of the temperature change is ______ °C.
          zh: 温度变化量的大小为 ______ ℃。
        answer: '[[d]]'
        unit: {en: °C, zh: ℃}
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Added the temperatures, zh: 把两个温度相加}
        method:
          en: Uses the fact that the change is the difference of the two temperatures
          zh: 依据：温度的变化量等于两个温度之差
        working:
          en: Since the change is the difference of the two temperatures, the size of the temperature change is $[[b]] - [[a]] = [[d]]$ °C.
          zh: 因为温度的变化量等于两个温度之差，所以温度变化量的大小为 $[[b]] - [[a]] = [[d]]$ ℃。
      - ask:
          en: Find the specific heat capacity of the metal, in J/(kg °C).
          zh: 求这种金属的比热容（单位：J/(kg·℃)）。
        gap:
          en: The specific heat capacity of the metal is ______ J/(kg °C).
          zh: 这种金属的比热容为 ______ J/(kg·℃)。
        answer: '[[t.heat]]'
        unit: {en: J/(kg °C), zh: J/(kg·℃)}
        mistakes:
          - answer: '[[round(1000*q/(m*b), 0)]]'
            name: {en: Used a temperature in place of its change, zh: 把温度当成了温度的变化量}
          - answer: '[[t.heat*m]]'
            name: {en: Left out the mass, zh: 漏掉了质量}
          - answer: '[[t.heat/1000]]'
            name: {en: Didn't change kilojoules into joules, zh: 没有把千焦换算成焦}
          - answer: '[[t.heat*d]]'
            name: {en: Left out the temperature change, zh: 漏掉了温度的变化量}
        method: {en: Uses $Q = cm\Delta t$, zh: 正确运用 $Q = cm\Delta t$}
        working:
          en: Using $Q = cm\Delta t$, the specific heat capacity of the metal is $[[1000*q]] \div ([[m]] \times [[d]]) = [[t.heat]]$ J/(kg °C).
          zh: 由 $Q = cm\Delta t$ 得，这种金属的比热容为 $[[1000*q]] \div ([[m]] \times [[d]]) = [[t.heat]]$ J/(kg·℃)。
hard:
  - about: [method of mixtures, 热平衡, 热平衡方程]
    variables:
      m: {of: [0.2, 0.3, 0.4, 0.5, 0.6]}
      w: {of: [0.2, 0.25, 0.3, 0.4, 0.5]}
      a: {from: 15, to: 22}
      d: {of: [4, 5, 6, 8, 10]}
      b: {is: a + d}
      q: {is: 4200*w*d}
      c: {of: [420, 840, 875, 400, 450, 900]}
      e: {is: q/(c*m)}
      h: {is: b + e}
    conditions: [whole(e), 60 <= h <= 100, m != w]
    wordings:
      - en: A metal block of mass [[m]] kg at [[h]] °C is put into [[w]] kg of water at [[a]] °C. They both end at [[b]] °C. No energy is lost to the container or the air. The specific heat capacity of water is 4200 J/(kg °C).
        zh: 把质量为 [[m]] kg、温度为 [[h]] ℃ 的金属块放入 [[w]] kg、[[a]] ℃ 的水中，最终两者的温度均为 [[b]] ℃。不计热量损失，水的比热容为 4200 J/(kg·℃)。
      - en: To identify an alloy, a student heats [[m]] kg of it to [[h]] °C and drops it into [[w]] kg of water. The water warms from [[a]] °C to a steady [[b]] °C. No energy is lost to the container or the air. The specific heat capacity of water is 4200 J/(kg °C).
        zh: 为测量某合金的比热容，把 [[m]] kg 的合金块加热到 [[h]] ℃ 后投入 [[w]] kg 的水中，水温从 [[a]] ℃ 升高到 [[b]] ℃ 后不再变化。不计热量损失，水的比热容为 4200 J/(kg·℃)。
    steps:
      - ask:
          en: Find the energy absorbed by the water, in joules.
          zh: 求水吸收的热量（单位：J）。
        gap:
          en: The energy absorbed by the water is ______ J.
          zh: 水吸收的热量为 ______ J。
        answer: '[[q]]'
        unit: J
        mistakes:
          - answer: '[[4200*w*b]]'
            name: {en: Used the final temperature as the change, zh: 把末温当成了温度的变化量}
        method: {en: Uses $Q = cm\Delta t$, zh: 正确运用 $Q = cm\Delta t$}
        working:
          en: Using $Q = cm\Delta t$, the energy absorbed by the water is $4200 \times [[w]] \times ([[b]] - [[a]]) = [[q]]$ J.
          zh: 由 $Q = cm\Delta t$ 得，水吸收的热量为 $4200 \times [[w]] \times ([[b]] - [[a]]) = [[q]]$ J。
      - ask:
          en: Find the fall in the metal's temperature, in °C.
          zh: 求金属降低的温度（单位：℃）。
        gap:
          en: The fall in the metal's temperature is ______ °C.
          zh: 金属降低的温度为 ______ ℃。
        answer: '[[e]]'
        unit: {en: °C, zh: ℃}
        mistakes:
          - answer: '[[h - a]]'
            name: {en: Cooled the metal to the water's starting temperature, zh: 把水的初温当成了金属的末温}
        method:
          en: Uses the fact that it ends at the same temperature as the water
          zh: 依据：金属的末温与水的末温相同
        working:
          en: Since it ends at the same temperature as the water, the fall in the metal's temperature is $[[h]] - [[b]] = [[e]]$ °C.
          zh: 因为金属的末温与水的末温相同，所以金属降低的温度为 $[[h]] - [[b]] = [[e]]$ ℃。
      - ask:
          en: Find the specific heat capacity of the metal, in J/(kg °C).
          zh: 求这种金属的比热容（单位：J/(kg·℃)）。
        gap:
          en: The specific heat capacity of the metal is ______ J/(kg °C).
          zh: 这种金属的比热容为 ______ J/(kg·℃)。
        answer: '[[c]]'
        unit: {en: J/(kg °C), zh: J/(kg·℃)}
        mistakes:
          - answer: '[[round(q/(m*(h - a)), 0)]]'
            name: {en: Cooled the metal to the water's starting temperature, zh: 把水的初温当成了金属的末温}
          - answer: '[[q/(m*d)]]'
            name: {en: Used the water's temperature change for the metal, zh: 把水的温度变化当成了金属的温度变化}
          - answer: '[[round(q/(w*e), 0)]]'
            name: {en: Used the water's mass for the metal, zh: 把水的质量当成了金属的质量}
        method:
          en: Uses the fact that the metal gives out what the water absorbs
          zh: 依据：金属放出的热量等于水吸收的热量
        working:
          en: Since the metal gives out what the water absorbs, the specific heat capacity of the metal is $[[q]] \div ([[m]] \times [[e]]) = [[c]]$ J/(kg °C).
          zh: 因为金属放出的热量等于水吸收的热量，所以这种金属的比热容为 $[[q]] \div ([[m]] \times [[e]]) = [[c]]$ J/(kg·℃)。
