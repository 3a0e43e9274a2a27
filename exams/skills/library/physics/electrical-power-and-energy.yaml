title: {en: Electrical power and energy, zh: 电功率与电能}
subject: physics
grades: [9, 11]
names:
  en: [electrical power, electrical energy, power of appliances, kilowatt-hours, cost of electricity, power ratings, electrical power and energy]
  zh: [电功率, 电能, 电功, 电能 电功, 电功率的计算, 额定功率与实际功率, 电费的计算]
units:
  en: [electricity, circuits, electric circuits, energy]
  zh: [电学, 电路]
easy:
  - variables:
      t:
        of:
          - {name: {en: lamp, zh: 灯泡}}
          - {name: {en: small heater, zh: 小型加热器}}
          - {name: {en: motor, zh: 电动机}}
      u: {of: [6, 12, 24]}
      i: {of: [0.5, 1.5, 2, 2.5, 3]}
      n: {from: 2, to: 10}
    wordings:
      - en: A [[t.name]] on a [[u]] V supply takes a current of [[i]] A for [[n]] minutes.
        zh: 一个[[t.name]]接在 [[u]] V 的电源上，通过它的电流为 [[i]] A，工作了 [[n]] min。
      - en: The potential difference across a [[t.name]] is [[u]] V and the current in it is [[i]] A. It is left on for [[n]] minutes.
        zh: 某[[t.name]]两端的电压为 [[u]] V，电流为 [[i]] A，通电时间为 [[n]] min。
    steps:
      - ask:
          en: Find its electrical power, in watts.
          zh: 求它的电功率（单位：W）。
        gap:
          en: Its electrical power is ______ W.
          zh: 它的电功率为 ______ W。
        answer: '[[u*i]]'
        unit: W
        mistakes:
          - answer: '[[u/i]]'
            name: {en: Divided instead of multiplying, zh: 把乘法算成了除法}
        method:
          en: Uses the fact that power is voltage times current
          zh: 依据：电功率 P = UI
        working:
          en: Since power is voltage times current, its electrical power is $[[u]] \times [[i]] = [[u*i]]$ W.
          zh: 因为电功率 P = UI，所以它的电功率为 $[[u]] \times [[i]] = [[u*i]]$ W。
      - ask:
          en: Find the electrical energy it uses, in joules.
          zh: 求它消耗的电能（单位：J）。
        gap:
          en: The electrical energy it uses is ______ J.
          zh: 它消耗的电能为 ______ J。
        answer: '[[60*u*i*n]]'
        unit: J
        mistakes:
          - answer: '[[u*i*n]]'
            name: {en: Didn't change minutes into seconds, zh: 没有把分钟换算成秒}
          - answer: '[[60*u*n/i]]'
            name: {en: Divided the voltage by the current, zh: 用电压除以了电流}
          - answer: '[[3600*u*i*n]]'
            name: {en: Took the minutes as hours, zh: 把分钟当成了小时}
        method:
          en: Uses the fact that energy is power times time
          zh: 依据：电能 W = Pt
        working:
          en: Since energy is power times time, the electrical energy it uses is $[[u*i]] \times [[n]] \times 60 = [[60*u*i*n]]$ J.
          zh: 因为电能 W = Pt，所以它消耗的电能为 $[[u*i]] \times [[n]] \times 60 = [[60*u*i*n]]$ J。
medium:
  - about: [kilowatt-hours, cost of electricity, 电费的计算]
    variables:
      t:
        of:
          - {name: {en: heater, zh: 电暖器}}
          - {name: {en: oven, zh: 电烤箱}}
          - {name: {en: iron, zh: 电熨斗}}
      p: {of: [800, 1000, 1200, 1500, 2000]}
      n: {of: [15, 30, 45, 90]}
      d: {of: [10, 20, 30]}
      price:
        of: [{en: 20, zh: 0.5}, {en: 25, zh: 0.55}, {en: 30, zh: 0.6}]
      e: {is: p*n*d/60000}
    conditions: [whole(e)]
    wordings:
      - en: An electric [[t.name]] takes a steady [[p]] W. It is used for [[n]] minutes a day for [[d]] days. Electricity costs [[price]]p per kWh.
        zh: 一台[[t.name]]以 [[p]] W 的功率每天工作 [[n]] min，共使用 [[d]] 天。电价为每千瓦时 [[price]] 元。
      - en: A family pays [[price]]p for each kWh. Over [[d]] days they run a [[p]] W electric [[t.name]] at full power for [[n]] minutes each day.
        zh: 某地电价为每千瓦时 [[price]] 元。小明家一台额定功率为 [[p]] W 的[[t.name]]每天正常工作 [[n]] min，共使用了 [[d]] 天。
    steps:
      - ask:
          en: Find the total time for which it is on, in hours.
          zh: 求它工作的总时间（单位：h）。
        gap:
          en: The total time for which it is on is ______ h.
          zh: 它工作的总时间为 ______ h。
        answer: '[[n*d/60]]'
        unit: h
        mistakes:
          - answer: '[[n*d/100]]'
            name: {en: Took an hour as 100 minutes, zh: 把 1 小时当成了 100 分钟}
        method:
          en: Uses the fact that an hour is 60 minutes
          zh: 依据：1 h = 60 min
        working:
          en: Since an hour is 60 minutes, the total time for which it is on is $[[n]] \times [[d]] \div 60 = [[n*d/60]]$ h.
          zh: 因为 1 h = 60 min，所以它工作的总时间为 $[[n]] \times [[d]] \div 60 = [[n*d/60]]$ h。
      - ask:
          en: Find the total energy it uses, in kWh.
          zh: 求它消耗的总电能（单位：kW·h）。
        gap:
          en: The total energy it uses is ______ kWh.
          zh: 它消耗的总电能为 ______ kW·h。
        answer: '[[e]]'
        unit: {en: kWh, zh: kW·h}
        alone: true
        mistakes:
          - answer: '[[60*e]]'
            name: {en: Didn't change minutes into hours, zh: 没有把分钟换算成小时}
          - answer: '[[1000*e]]'
            name: {en: Didn't change watts into kilowatts, zh: 没有把瓦换算成千瓦}
          - answer: '[[round(e/d, 2)]]'
            name: {en: Found it for one day only, zh: 只算了一天}
          - answer: '[[0.6*e]]'
            name: {en: Took an hour as 100 minutes, zh: 把 1 小时当成了 100 分钟}
        method:
          en: Uses the fact that energy is power times time
          zh: 依据：电能 W = Pt
        working:
          en: Since energy is power times time, the total energy it uses is $[[p/1000]] \times [[n*d/60]] = [[e]]$ kWh.
          zh: 因为电能 W = Pt，所以它消耗的总电能为 $[[p/1000]] \times [[n*d/60]] = [[e]]$ kW·h。
      - ask:
          en: Find the total cost, in pence.
          zh: 求总电费（单位：元）。
        gap:
          en: The total cost is ______ pence.
          zh: 总电费为 ______ 元。
        answer: '[[e*price]]'
        unit: {en: pence, zh: 元}
        alone: true
        mistakes:
          - answer: '[[60*e*price]]'
            name: {en: Didn't change minutes into hours, zh: 没有把分钟换算成小时}
          - answer: '[[round(e*price/d, 1)]]'
            name: {en: Found it for one day only, zh: 只算了一天}
          - answer: '[[0.6*e*price]]'
            name: {en: Took an hour as 100 minutes, zh: 把 1 小时当成了 100 分钟}
        method:
          en: Uses the fact that cost is energy times price
          zh: 依据：电费等于电能乘电价
        working:
          en: Since cost is energy times price, the total cost is $[[e]] \times [[price]] = [[e*price]]$ pence.
          zh: 因为电费等于电能乘电价，所以总电费为 $[[e]] \times [[price]] = [[e*price]]$ 元。
  - variables:
      r: {of: [4, 5, 6, 8, 10, 12]}
      i: {of: [0.5, 1.5, 2, 2.5, 3]}
      u: {is: r*i}
      n: {from: 2, to: 6}
    conditions: [whole(u), u <= 24]
    wordings:
      - en: A heating coil of resistance [[r]] Ω is connected to a [[u]] V supply for [[n]] minutes.
        zh: 把阻值为 [[r]] Ω 的电热丝接在 [[u]] V 的电源上，通电 [[n]] min。
      - en: A heated pad has a resistance of [[r]] Ω. It runs from a [[u]] V supply for [[n]] minutes.
        zh: 某加热垫的电阻为 [[r]] Ω，在 [[u]] V 的电压下工作了 [[n]] min。
    steps:
      - ask:
          en: Find the current, in amperes.
          zh: 求通过它的电流（单位：A）。
        gap:
          en: The current is ______ A.
          zh: 通过它的电流为 ______ A。
        answer: '[[i]]'
        unit: A
        mistakes:
          - answer: '[[round(r/u, 2)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
        method:
          en: Uses the fact that current is voltage divided by resistance
          zh: 依据：电流 I = U/R
        working:
          en: Since current is voltage divided by resistance, the current is $[[u]] \div [[r]] = [[i]]$ A.
          zh: 因为电流 I = U/R，所以通过它的电流为 $[[u]] \div [[r]] = [[i]]$ A。
      - ask:
          en: Find its power, in watts.
          zh: 求它的电功率（单位：W）。
        gap:
          en: Its power is ______ W.
          zh: 它的电功率为 ______ W。
        answer: '[[u*i]]'
        unit: W
        alone: true
        mistakes:
          - answer: '[[i]]'
            name: {en: Forgot to square the voltage, zh: 漏掉了电压的平方}
          - answer: '[[u*r]]'
            name: {en: Multiplied the voltage by the resistance, zh: 用电压乘了电阻}
          - answer: '[[u^2*r]]'
            name: {en: Multiplied instead of dividing, zh: 把除法算成了乘法}
        method:
          en: Uses the fact that power is voltage times current
          zh: 依据：电功率 P = UI
        working:
          en: Since power is voltage times current, its power is $[[u]] \times [[i]] = [[u*i]]$ W.
          zh: 因为电功率 P = UI，所以它的电功率为 $[[u]] \times [[i]] = [[u*i]]$ W。
      - ask:
          en: Find the heat it produces, in joules.
          zh: 求它产生的热量（单位：J）。
        gap:
          en: The heat it produces is ______ J.
          zh: 它产生的热量为 ______ J。
        answer: '[[60*u*i*n]]'
        unit: J
        alone: true
        mistakes:
          - answer: '[[u*i*n]]'
            name: {en: Didn't change minutes into seconds, zh: 没有把分钟换算成秒}
          - answer: '[[60*u*r*n]]'
            name: {en: Multiplied the voltage by the resistance, zh: 用电压乘了电阻}
          - answer: '[[60*i*r*n]]'
            name: {en: Forgot to square the current, zh: 漏掉了电流的平方}
        method:
          en: Uses the fact that all the electrical energy becomes heat
          zh: 依据：电能全部转化为内能
        working:
          en: Since all the electrical energy becomes heat, the heat it produces is $[[u*i]] \times [[n]] \times 60 = [[60*u*i*n]]$ J.
          zh: 因为电能全部转化为内能，所以它产生的热量为 $[[u*i]] \times [[n]] \times 60 = [[60*u*i*n]]$ J。
hard:
  - about: [额定功率与实际功率]
    variables:
      u: {of: [6, 12, 24]}
      p: {of: [6, 12, 18, 24, 36, 48]}
      k: {of: [2, 3, 4, 6]}
      v: {is: u*(k - 1)/k}
      r: {is: u^2/p}
      q: {is: v^2/r}
      n: {from: 2, to: 5}
    conditions: [whole(v), whole(2*r), whole(10*q), r >= 2, p != u]
    wordings:
      - en: A heater is marked “[[u]] V, [[p]] W”. It is run from a [[v]] V supply for [[n]] minutes. Assume that its resistance is constant.
        zh: 一个标有“[[u]] V  [[p]] W”的电热器接在 [[v]] V 的电源上工作了 [[n]] min，假设它的电阻不变。
      - en: A heating element of constant resistance is rated at [[p]] W on [[u]] V. It is used for [[n]] minutes with only [[v]] V across it.
        zh: 某电热丝的额定电压为 [[u]] V，额定功率为 [[p]] W，电阻保持不变。现使它在 [[v]] V 的电压下工作 [[n]] min。
    steps:
      - ask:
          en: Find its resistance, in ohms.
          zh: 求它的电阻（单位：Ω）。
        gap:
          en: Its resistance is ______ Ω.
          zh: 它的电阻为 ______ Ω。
        answer: '[[r]]'
        unit: Ω
        mistakes:
          - answer: '[[round(u/p, 2)]]'
            name: {en: Forgot to square, zh: 漏掉了平方}
        method:
          en: Uses the fact that resistance is voltage squared divided by power
          zh: 依据：电阻 R = U²/P
        working:
          en: Since resistance is voltage squared divided by power, its resistance is $[[u]]^2 \div [[p]] = [[r]]$ Ω.
          zh: 因为电阻 R = U²/P，所以它的电阻为 $[[u]]^2 \div [[p]] = [[r]]$ Ω。
      - ask:
          en: Find its actual power, in watts.
          zh: 求它的实际功率（单位：W）。
        gap:
          en: Its actual power is ______ W.
          zh: 它的实际功率为 ______ W。
        answer: '[[q]]'
        unit: W
        alone: true
        mistakes:
          - answer: '[[p]]'
            name: {en: Used the rated power, zh: 把额定功率当成了实际功率}
          - answer: '[[p*v/u]]'
            name: {en: Assumed that the current stays the same, zh: 认为电流不变}
          - answer: '[[v/r]]'
            name: {en: Forgot to square, zh: 漏掉了平方}
        method:
          en: Uses the fact that power is voltage squared divided by resistance
          zh: 依据：电功率 P = U²/R
        working:
          en: Since power is voltage squared divided by resistance, its actual power is $[[v]]^2 \div [[r]] = [[q]]$ W.
          zh: 因为电功率 P = U²/R，所以它的实际功率为 $[[v]]^2 \div [[r]] = [[q]]$ W。
      - ask:
          en: Find the energy it uses in this time, in joules.
          zh: 求这段时间内它消耗的电能（单位：J）。
        gap:
          en: The energy it uses in this time is ______ J.
          zh: 这段时间内它消耗的电能为 ______ J。
        answer: '[[60*q*n]]'
        unit: J
        alone: true
        mistakes:
          - answer: '[[60*p*n]]'
            name: {en: Used the rated power, zh: 把额定功率当成了实际功率}
          - answer: '[[60*n*p*v/u]]'
            name: {en: Assumed that the current stays the same, zh: 认为电流不变}
          - answer: '[[q*n]]'
            name: {en: Didn't change minutes into seconds, zh: 没有把分钟换算成秒}
        method:
          en: Uses the fact that energy is power times time
          zh: 依据：电能 W = Pt
        working:
          en: Since energy is power times time, the energy it uses in this time is $[[q]] \times [[n]] \times 60 = [[60*q*n]]$ J.
          zh: 因为电能 W = Pt，所以这段时间内它消耗的电能为 $[[q]] \times [[n]] \times 60 = [[60*q*n]]$ J。
