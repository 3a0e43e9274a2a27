title: {en: Ohm's law in series and parallel circuits, zh: 欧姆定律与串、并联电路}
subject: physics
grades: [9, 11]
names:
  en: [Ohm's law, series circuits, parallel circuits, series and parallel circuits, resistors in series and parallel, current voltage and resistance, circuit calculations, V = IR]
  zh: [欧姆定律, 串联电路, 并联电路, 欧姆定律的应用, 欧姆定律在串、并联电路中的应用, 电阻的串联与并联, 串并联电路的计算]
units:
  en: [electricity, circuits, electric circuits]
  zh: [电学, 电路, 恒定电流]
easy:
  - about: [series circuits, 串联电路]
    variables:
      a: {from: 5, to: 30, step: 5}
      b: {from: 5, to: 30, step: 5}
      u: {of: [3, 4.5, 6, 9, 12]}
      i: {is: u/(a + b)}
    conditions: [a != b, whole(20*i)]
    wordings:
      - en: In the circuit shown, resistors of [[a]] Ω and [[b]] Ω are in series with a [[u]] V supply.
        zh: 如图，阻值为 [[a]] Ω 和 [[b]] Ω 的两个电阻串联在电压为 [[u]] V 的电源上。
      - en: The diagram shows a closed circuit with two resistors. The supply keeps a steady [[u]] V.
        zh: 在如图所示的电路中，电源电压恒为 [[u]] V，开关 S 闭合。
    steps:
      - ask:
          en: Find the total resistance, in ohms.
          zh: 求电路的总电阻（单位：Ω）。
        gap:
          en: The total resistance is ______ Ω.
          zh: 电路的总电阻为 ______ Ω。
        answer: '[[a + b]]'
        unit: Ω
        mistakes:
          - answer: '[[round(a*b/(a + b), 1)]]'
            name: {en: Treated resistors in series as parallel, zh: 把串联当成了并联}
        method:
          en: Uses the fact that resistances in series add
          zh: 依据：串联电路的总电阻等于各电阻之和
        working:
          en: Since resistances in series add, the total resistance is $[[a]] + [[b]] = [[a + b]]$ Ω.
          zh: 因为串联电路的总电阻等于各电阻之和，所以电路的总电阻为 $[[a]] + [[b]] = [[a + b]]$ Ω。
      - ask:
          en: Find the current in the circuit, in amperes.
          zh: 求电路中的电流（单位：A）。
        gap:
          en: The current in the circuit is ______ A.
          zh: 电路中的电流为 ______ A。
        answer: '[[i]]'
        unit: A
        mistakes:
          - answer: '[[u/a]]'
            name: {en: Put the whole voltage across one resistor, zh: 把电源电压全部加在一个电阻上}
          - answer: '[[round(1/i, 1)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
          - answer: '[[u/a + u/b]]'
            name: {en: Treated resistors in series as parallel, zh: 把串联当成了并联}
          - answer: '[[i/2]]'
            name: {en: Shared the current between resistors in series, zh: 认为串联的电阻平分电流}
        method:
          en: Uses the fact that current is voltage divided by resistance
          zh: 依据：电流 I = U/R
        working:
          en: Since current is voltage divided by resistance, the current in the circuit is $[[u]] \div [[a + b]] = [[i]]$ A.
          zh: 因为电流 I = U/R，所以电路中的电流为 $[[u]] \div [[a + b]] = [[i]]$ A。
    figure:
      kind: circuit
      supply:
        - part: battery
          label: '[[u]] V'
        - part: switch
          label: S
          closed: true
      parts:
        - part: resistor
          label: R_1 = [[a]] Ω
        - part: resistor
          label: R_2 = [[b]] Ω
medium:
  - about: [series circuits, 串联电路]
    variables:
      a: {from: 5, to: 30, step: 5}
      b: {from: 5, to: 40, step: 5}
      i: {from: 0.1, to: 0.6, step: 0.1}
      u: {is: i*(a + b)}
      v: {is: i*a}
    conditions: [a != b, whole(u/1.5), u <= 18]
    wordings:
      - en: In the circuit shown, the supply is a steady [[u]] V and R₁ is [[a]] Ω. The ideal voltmeter across R₁ reads [[v]] V.
        zh: 如图，电源电压恒为 [[u]] V，R₁ 的阻值为 [[a]] Ω。闭合开关后，电压表的示数为 [[v]] V。
      - en: To measure R₂, a student connects it in series with R₁ ([[a]] Ω) to a steady [[u]] V supply, as shown. The potential difference across R₁ is [[v]] V.
        zh: 为测量 R₂ 的阻值，小明把它与 [[a]] Ω 的电阻 R₁ 串联在电压恒为 [[u]] V 的电源上（如图），测得 R₁ 两端的电压为 [[v]] V。
    steps:
      - ask:
          en: Find the current in R₁, in amperes.
          zh: 求通过 R₁ 的电流（单位：A）。
        gap:
          en: The current in R₁ is ______ A.
          zh: 通过 R₁ 的电流为 ______ A。
        answer: '[[i]]'
        unit: A
        mistakes:
          - answer: '[[u/a]]'
            name: {en: Put the whole voltage across one resistor, zh: 把电源电压全部加在一个电阻上}
        method:
          en: Uses the fact that current is voltage divided by resistance
          zh: 依据：电流 I = U/R
        working:
          en: Since current is voltage divided by resistance, the current in R₁ is $[[v]] \div [[a]] = [[i]]$ A.
          zh: 因为电流 I = U/R，所以通过 R₁ 的电流为 $[[v]] \div [[a]] = [[i]]$ A。
      - ask:
          en: Find the potential difference across R₂, in volts.
          zh: 求 R₂ 两端的电压（单位：V）。
        gap:
          en: The potential difference across R₂ is ______ V.
          zh: R₂ 两端的电压为 ______ V。
        answer: '[[u - v]]'
        unit: V
        mistakes:
          - answer: '[[v]]'
            name: {en: Took the voltages in series to be equal, zh: 认为串联的电阻两端电压相等}
        method:
          en: Uses the fact that voltages in series add up to the supply's
          zh: 依据：串联电路的总电压等于各部分电压之和
        working:
          en: Since voltages in series add up to the supply's, the potential difference across R₂ is $[[u]] - [[v]] = [[u - v]]$ V.
          zh: 因为串联电路的总电压等于各部分电压之和，所以 R₂ 两端的电压为 $[[u]] - [[v]] = [[u - v]]$ V。
      - ask:
          en: Find the resistance of R₂, in ohms.
          zh: 求 R₂ 的阻值（单位：Ω）。
        gap:
          en: The resistance of R₂ is ______ Ω.
          zh: R₂ 的阻值为 ______ Ω。
        answer: '[[b]]'
        unit: Ω
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Put the whole voltage across one resistor, zh: 把电源电压全部加在一个电阻上}
          - answer: '[[a]]'
            name: {en: Took the voltages in series to be equal, zh: 认为串联的电阻两端电压相等}
          - answer: '[[round(a*a/b, 2)]]'
            name: {en: Inverted the ratio of the voltages, zh: 把分压的比例弄反了}
        method:
          en: Uses the fact that the same current flows through both resistors
          zh: 依据：串联电路中电流处处相等
        working:
          en: Since the same current flows through both resistors, the resistance of R₂ is $[[u - v]] \div [[i]] = [[b]]$ Ω.
          zh: 因为串联电路中电流处处相等，所以 R₂ 的阻值为 $[[u - v]] \div [[i]] = [[b]]$ Ω。
    figure:
      kind: circuit
      supply:
        - part: battery
          label: '[[u]] V'
        - part: switch
          label: S
          closed: true
      parts:
        - part: resistor
          label: R_1 = [[a]] Ω
          voltmeter: V
        - part: resistor
          label: R_2
  - about: [parallel circuits, 并联电路]
    variables:
      a: {of: [5, 10, 12, 15, 20, 30, 60]}
      b: {of: [5, 10, 12, 15, 20, 30, 60]}
      u: {of: [3, 6, 9, 12]}
      i: {is: u/a + u/b}
      r: {is: u/i}
    conditions: [a != b, whole(2*r), whole(20*u/a), whole(20*u/b), i <= 3]
    wordings:
      - en: In the circuit shown, R₁ ([[a]] Ω) and R₂ ([[b]] Ω) are in parallel across a steady [[u]] V supply. The ammeter is ideal.
        zh: 如图，R₁（[[a]] Ω）与 R₂（[[b]] Ω）并联在电压恒为 [[u]] V 的电源上，开关 S 闭合。
      - en: The diagram shows a closed circuit with two resistors and an ideal ammeter. The supply keeps a steady [[u]] V.
        zh: 在如图所示的电路中，电源电压恒为 [[u]] V，开关 S 闭合，电流表的电阻不计。
    steps:
      - ask:
          en: Find the current in R₁, in amperes.
          zh: 求通过 R₁ 的电流（单位：A）。
        gap:
          en: The current in R₁ is ______ A.
          zh: 通过 R₁ 的电流为 ______ A。
        answer: '[[u/a]]'
        unit: A
        mistakes:
          - answer: '[[round(u/(a + b), 3)]]'
            name: {en: Treated resistors in parallel as in series, zh: 把并联当成了串联}
        method:
          en: Uses the fact that each branch has the supply's voltage
          zh: 依据：各支路两端的电压都等于电源电压
        working:
          en: Since each branch has the supply's voltage, the current in R₁ is $[[u]] \div [[a]] = [[u/a]]$ A.
          zh: 因为各支路两端的电压都等于电源电压，所以通过 R₁ 的电流为 $[[u]] \div [[a]] = [[u/a]]$ A。
      - ask:
          en: Find the reading on the ammeter, in amperes.
          zh: 求电流表的示数（单位：A）。
        gap:
          en: The reading on the ammeter is ______ A.
          zh: 电流表的示数为 ______ A。
        answer: '[[i]]'
        unit: A
        alone: true
        mistakes:
          - answer: '[[round(u/(a + b), 3)]]'
            name: {en: Treated resistors in parallel as in series, zh: 把并联当成了串联}
          - answer: '[[u/a]]'
            name: {en: Found the current in one branch only, zh: 只求了一条支路的电流}
          - answer: '[[2*u/min(a, b)]]'
            name: {en: Took the branch currents to be equal, zh: 认为两条支路的电流相等}
        method:
          en: Uses the fact that the branch currents add
          zh: 依据：干路电流等于各支路电流之和
        working:
          en: Since the branch currents add, the reading on the ammeter is $[[u/a]] + [[u]] \div [[b]] = [[i]]$ A.
          zh: 因为干路电流等于各支路电流之和，所以电流表的示数为 $[[u/a]] + [[u]] \div [[b]] = [[i]]$ A。
      - ask:
          en: Find the total resistance, in ohms.
          zh: 求电路的总电阻（单位：Ω）。
        gap:
          en: The total resistance is ______ Ω.
          zh: 电路的总电阻为 ______ Ω。
        answer: '[[r]]'
        unit: Ω
        alone: true
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Treated resistors in parallel as in series, zh: 把并联当成了串联}
          - answer: '[[(a + b)/2]]'
            name: {en: Averaged the resistances, zh: 把两个电阻求平均}
          - answer: '[[round(1/r, 3)]]'
            name: {en: Forgot to take the reciprocal, zh: 忘记取倒数}
        method:
          en: Uses the fact that resistance is voltage divided by current
          zh: 依据：电阻 R = U/I
        working:
          en: Since resistance is voltage divided by current, the total resistance is $[[u]] \div [[i]] = [[r]]$ Ω.
          zh: 因为电阻 R = U/I，所以电路的总电阻为 $[[u]] \div [[i]] = [[r]]$ Ω。
    figure:
      kind: circuit
      supply:
        - part: battery
          label: '[[u]] V'
        - part: switch
          label: S
          closed: true
      parts:
        - part: ammeter
        - parallel:
            - - part: resistor
                label: R_1 = [[a]] Ω
            - - part: resistor
                label: R_2 = [[b]] Ω
hard:
  - about: [parallel circuits, 并联电路]
    variables:
      t:
        of:
          - {first: 6, second: 12}
          - {first: 12, second: 6}
          - {first: 12, second: 4}
          - {first: 10, second: 15}
          - {first: 15, second: 10}
          - {first: 20, second: 30}
          - {first: 30, second: 20}
          - {first: 30, second: 6}
          - {first: 15, second: 30}
          - {first: 20, second: 5}
          - {first: 6, second: 3}
      a: {from: 2, to: 12}
      b: {is: t.first}
      c: {is: t.second}
      u: {of: [6, 9, 12, 18, 24]}
      r: {is: b*c/(b + c)}
      i: {is: u/(a + r)}
    conditions: [whole(10*i), whole(100*i*r/b), a != r, i <= 3]
    wordings:
      - en: In the circuit shown, R₁ ([[a]] Ω) is in series with the parallel pair R₂ ([[b]] Ω) and R₃ ([[c]] Ω). The supply is a steady [[u]] V.
        zh: 如图，R₂（[[b]] Ω）与 R₃（[[c]] Ω）并联后再与 R₁（[[a]] Ω）串联，电源电压恒为 [[u]] V。
      - en: Three resistors are connected as shown to a [[u]] V battery of negligible internal resistance.
        zh: 三个电阻按如图所示的方式接在电压为 [[u]] V、内阻不计的电源上。
    steps:
      - ask:
          en: Find the total resistance, in ohms.
          zh: 求电路的总电阻（单位：Ω）。
        gap:
          en: The total resistance is ______ Ω.
          zh: 电路的总电阻为 ______ Ω。
        answer: '[[a + r]]'
        unit: Ω
        mistakes:
          - answer: '[[a + b + c]]'
            name: {en: Treated resistors in parallel as in series, zh: 把并联当成了串联}
        method: {en: 'Uses $R = R_1 + \frac{R_2 R_3}{R_2 + R_3}$', zh: '正确运用 $R = R_1 + \frac{R_2 R_3}{R_2 + R_3}$'}
        working:
          en: Using $R = R_1 + \frac{R_2 R_3}{R_2 + R_3}$, the total resistance is $[[a]] + [[b*c]] \div [[b + c]] = [[a + r]]$ Ω.
          zh: 由 $R = R_1 + \frac{R_2 R_3}{R_2 + R_3}$ 得，电路的总电阻为 $[[a]] + [[b*c]] \div [[b + c]] = [[a + r]]$ Ω。
      - ask:
          en: Find the current in R₁, in amperes.
          zh: 求通过 R₁ 的电流（单位：A）。
        gap:
          en: The current in R₁ is ______ A.
          zh: 通过 R₁ 的电流为 ______ A。
        answer: '[[i]]'
        unit: A
        alone: true
        mistakes:
          - answer: '[[round(u/(a + b + c), 2)]]'
            name: {en: Treated resistors in parallel as in series, zh: 把并联当成了串联}
          - answer: '[[round(u/a, 2)]]'
            name: {en: Put the whole voltage across one resistor, zh: 把电源电压全部加在一个电阻上}
          - answer: '[[round(u/(a + b), 2)]]'
            name: {en: Left out one branch, zh: 漏掉了一条支路}
        method:
          en: Uses the fact that R₁ carries the whole current
          zh: 依据：R₁ 在干路上
        working:
          en: Since R₁ carries the whole current, the current in R₁ is $[[u]] \div [[a + r]] = [[i]]$ A.
          zh: 因为 R₁ 在干路上，所以通过 R₁ 的电流为 $[[u]] \div [[a + r]] = [[i]]$ A。
      - ask:
          en: Find the current in R₂, in amperes.
          zh: 求通过 R₂ 的电流（单位：A）。
        gap:
          en: The current in R₂ is ______ A.
          zh: 通过 R₂ 的电流为 ______ A。
        answer: '[[i*r/b]]'
        unit: A
        alone: true
        mistakes:
          - answer: '[[u/b]]'
            name: {en: Put the whole voltage across one resistor, zh: 把电源电压全部加在一个电阻上}
          - answer: '[[i/2]]'
            name: {en: Shared the current equally between the branches, zh: 认为两条支路平分电流}
          - answer: '[[i*r/c]]'
            name: {en: Found the current in the other branch, zh: 求成了另一条支路的电流}
        method:
          en: Uses the fact that the parallel pair has the voltage that R₁ leaves
          zh: 依据：并联部分的电压等于电源电压减去 R₁ 两端的电压
        working:
          en: Since the parallel pair has the voltage that R₁ leaves, the current in R₂ is $([[u]] - [[i]] \times [[a]]) \div [[b]] = [[i*r/b]]$ A.
          zh: 因为并联部分的电压等于电源电压减去 R₁ 两端的电压，所以通过 R₂ 的电流为 $([[u]] - [[i]] \times [[a]]) \div [[b]] = [[i*r/b]]$ A。
    figure:
      kind: circuit
      supply:
        - part: battery
          label: '[[u]] V'
        - part: switch
          label: S
          closed: true
      parts:
        - part: resistor
          label: R_1 = [[a]] Ω
        - parallel:
            - - part: resistor
                label: R_2 = [[b]] Ω
            - - part: resistor
                label: R_3 = [[c]] Ω
