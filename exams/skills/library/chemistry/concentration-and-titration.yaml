title: {en: Concentration and titration, zh: 物质的量浓度与中和滴定}
subject: chemistry
grades: [10, 12]
names:
  en: [concentration of solutions, molar concentration, molarity, titration, titration calculations, dilution, standard solutions]
  zh: [物质的量浓度, 物质的量浓度的计算, 配制一定物质的量浓度的溶液, 酸碱中和滴定, 中和滴定, 滴定计算]
units:
  en: [solutions, quantitative chemistry, chemical calculations, amount of substance]
  zh: [物质的量, 化学计量, 化学计算]
easy:
  - variables:
      t:
        of:
          - {name: {en: sodium hydroxide, zh: 氢氧化钠}}
          - {name: {en: sodium chloride, zh: 氯化钠}}
          - {name: {en: sodium carbonate, zh: 碳酸钠}}
          - {name: {en: potassium nitrate, zh: 硝酸钾}}
          - {name: {en: potassium hydroxide, zh: 氢氧化钾}}
      v: {of: [50, 100, 200, 250, 500]}
      c: {of: [0.1, 0.2, 0.4, 0.5, 0.8, 1.2]}
      n: {is: c*v/1000}
    wordings:
      - en: There is [[n]] mol of [[t.name]] in [[v]] cm³ of a solution.
        zh: '[[v]] mL 某溶液中含有 [[n]] mol [[t.name]]。'
      - en: A student dissolves [[n]] mol of [[t.name]] in water and makes the solution up to [[v]] cm³.
        zh: 把 [[n]] mol [[t.name]]溶于水，配成 [[v]] mL 溶液。
    steps:
      - ask:
          en: Find the volume of the solution, in dm³.
          zh: 求溶液的体积（单位：L）。
        gap:
          en: The volume of the solution is ______ dm³.
          zh: 溶液的体积为 ______ L。
        answer: '[[v/1000]]'
        unit: {en: dm³, zh: L}
        mistakes:
          - answer: '[[v/100]]'
            name: {en: Used the wrong factor to change units, zh: 单位换算的进率用错}
        method:
          en: Uses the fact that 1 dm³ is 1000 cm³
          zh: 依据：1 L = 1000 mL
        working:
          en: Since 1 dm³ is 1000 cm³, the volume of the solution is $[[v]] \div 1000 = [[v/1000]]$ dm³.
          zh: 因为 1 L = 1000 mL，所以溶液的体积为 $[[v]] \div 1000 = [[v/1000]]$ L。
      - ask:
          en: Find the concentration of the solution, in mol/dm³.
          zh: 求溶质的物质的量浓度（单位：mol/L）。
        gap:
          en: The concentration of the solution is ______ mol/dm³.
          zh: 溶质的物质的量浓度为 ______ mol/L。
        answer: '[[c]]'
        unit: {en: mol/dm³, zh: mol/L}
        mistakes:
          - answer: '[[c/1000]]'
            name: {en: Didn't change cm³ into dm³, zh: 没有把毫升换算成升}
          - answer: '[[round(1/c, 2)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
          - answer: '[[c/10]]'
            name: {en: Used the wrong factor to change units, zh: 单位换算的进率用错}
        method: {en: Uses $c = n/V$, zh: 正确运用 $c = n/V$}
        working:
          en: Using $c = n/V$, the concentration of the solution is $[[n]] \div [[v/1000]] = [[c]]$ mol/dm³.
          zh: 由 $c = n/V$ 得，溶质的物质的量浓度为 $[[n]] \div [[v/1000]] = [[c]]$ mol/L。
medium:
  - variables:
      t:
        of:
          - {name: {en: sodium hydroxide, zh: 氢氧化钠}, formula: NaOH, masses: {en: 'H = 1, O = 16, Na = 23', zh: H—1，O—16，Na—23}, mass: 40}
          - {name: {en: sodium chloride, zh: 氯化钠}, formula: NaCl, masses: {en: 'Na = 23, Cl = 35.5', zh: Na—23，Cl—35.5}, mass: 58.5}
          - {name: {en: sodium carbonate, zh: 碳酸钠}, formula: Na₂CO₃, masses: {en: 'C = 12, O = 16, Na = 23', zh: C—12，O—16，Na—23}, mass: 106}
          - {name: {en: potassium nitrate, zh: 硝酸钾}, formula: KNO₃, masses: {en: 'N = 14, O = 16, K = 39', zh: N—14，O—16，K—39}, mass: 101}
          - {name: {en: potassium hydroxide, zh: 氢氧化钾}, formula: KOH, masses: {en: 'H = 1, O = 16, K = 39', zh: H—1，O—16，K—39}, mass: 56}
      v: {of: [100, 200, 250, 500]}
      c: {of: [0.1, 0.2, 0.4, 0.5, 0.8]}
      n: {is: c*v/1000}
      m: {is: n*t.mass}
    conditions: [whole(100*m)]
    wordings:
      - en: 'A student dissolves [[m]] g of [[t.name]], [[t.formula]], in water and makes the solution up to [[v]] cm³. (Relative atomic masses: [[t.masses]].)'
        zh: 把 [[m]] g [[t.name]]（[[t.formula]]）溶于水，配成 [[v]] mL 溶液。（相对原子质量：[[t.masses]]）
      - en: 'A [[v]] cm³ volumetric flask is used to make a solution of [[m]] g of [[t.name]], [[t.formula]]. It is filled to the mark. (Relative atomic masses: [[t.masses]].)'
        zh: 称取 [[m]] g [[t.name]]（[[t.formula]]），溶解后全部转移到 [[v]] mL 容量瓶中并定容。（相对原子质量：[[t.masses]]）
    steps:
      - ask:
          en: Find the amount of solute, in moles.
          zh: 求溶质的物质的量（单位：mol）。
        gap:
          en: The amount of solute is ______ mol.
          zh: 溶质的物质的量为 ______ mol。
        answer: '[[n]]'
        unit: mol
        mistakes:
          - answer: '[[1/n]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
        method: {en: Uses $n = m/M$, zh: 正确运用 $n = m/M$}
        working:
          en: Using $n = m/M$, the amount of solute is $[[m]] \div [[t.mass]] = [[n]]$ mol.
          zh: 由 $n = m/M$ 得，溶质的物质的量为 $[[m]] \div [[t.mass]] = [[n]]$ mol。
      - ask:
          en: Find the concentration of the solution, in mol/dm³.
          zh: 求溶质的物质的量浓度（单位：mol/L）。
        gap:
          en: The concentration of the solution is ______ mol/dm³.
          zh: 溶质的物质的量浓度为 ______ mol/L。
        answer: '[[c]]'
        unit: {en: mol/dm³, zh: mol/L}
        mistakes:
          - answer: '[[c/1000]]'
            name: {en: Didn't change cm³ into dm³, zh: 没有把毫升换算成升}
          - answer: '[[1000*m/v]]'
            name: {en: Used the mass as the amount in moles, zh: 把质量当成了物质的量}
          - answer: '[[n]]'
            name: {en: Gave the amount in place of the concentration, zh: 把物质的量当成了浓度}
          - answer: '[[1/c]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
        method: {en: Uses $c = n/V$, zh: 正确运用 $c = n/V$}
        working:
          en: Using $c = n/V$, the concentration of the solution is $[[n]] \div [[v/1000]] = [[c]]$ mol/dm³.
          zh: 由 $c = n/V$ 得，溶质的物质的量浓度为 $[[n]] \div [[v/1000]] = [[c]]$ mol/L。
  - about: [dilution]
    variables:
      t:
        of:
          - {name: {en: sodium hydroxide, zh: 氢氧化钠}}
          - {name: {en: sodium chloride, zh: 氯化钠}}
          - {name: {en: sodium carbonate, zh: 碳酸钠}}
          - {name: {en: potassium nitrate, zh: 硝酸钾}}
          - {name: {en: potassium hydroxide, zh: 氢氧化钾}}
      v: {of: [100, 200, 250, 500]}
      c: {of: [0.05, 0.1, 0.2, 0.25]}
      k: {of: [0.5, 0.8, 1.5, 2]}
      x: {is: c*v/k}
    conditions: [whole(2*x), 2*x < v, x >= 5]
    wordings:
      - en: A technician makes [[v]] cm³ of [[c]] mol/dm³ [[t.name]] solution by diluting a stock solution of [[k]] mol/dm³.
        zh: 实验员用 [[k]] mol/L 的[[t.name]]溶液配制 [[v]] mL [[c]] mol/L 的稀溶液。
      - en: Some [[k]] mol/dm³ [[t.name]] solution is made up with water to [[v]] cm³. Its concentration is then [[c]] mol/dm³.
        zh: 取一定体积 [[k]] mol/L 的[[t.name]]溶液，加水稀释到 [[v]] mL，浓度变为 [[c]] mol/L。
    steps:
      - ask:
          en: Find the amount of solute in the diluted solution, in moles.
          zh: 求稀溶液中溶质的物质的量（单位：mol）。
        gap:
          en: The amount of solute in the diluted solution is ______ mol.
          zh: 稀溶液中溶质的物质的量为 ______ mol。
        answer: '[[c*v/1000]]'
        unit: mol
        mistakes:
          - answer: '[[c*v]]'
            name: {en: Didn't change cm³ into dm³, zh: 没有把毫升换算成升}
        method: {en: Uses $n = cV$, zh: 正确运用 $n = cV$}
        working:
          en: Using $n = cV$, the amount of solute in the diluted solution is $[[c]] \times [[v/1000]] = [[c*v/1000]]$ mol.
          zh: 由 $n = cV$ 得，稀溶液中溶质的物质的量为 $[[c]] \times [[v/1000]] = [[c*v/1000]]$ mol。
      - ask:
          en: Find the volume of the more concentrated solution used, in cm³.
          zh: 求所取浓溶液的体积（单位：mL）。
        gap:
          en: The volume of the more concentrated solution used is ______ cm³.
          zh: 所取浓溶液的体积为 ______ mL。
        answer: '[[x]]'
        unit: {en: cm³, zh: mL}
        mistakes:
          - answer: '[[k*v/c]]'
            name: {en: Inverted the ratio, zh: 把比例式列反了}
          - answer: '[[v - x]]'
            name: {en: Found the volume of water added, zh: 求成了加水的体积}
          - answer: '[[x/1000]]'
            name: {en: Gave the volume in dm³, zh: 没有把升换算成毫升}
          - answer: '[[c*v*k]]'
            name: {en: Multiplied instead of dividing, zh: 把除法算成了乘法}
        method:
          en: Uses the fact that diluting leaves the amount of solute unchanged
          zh: 依据：稀释前后溶质的物质的量不变
        working:
          en: Since diluting leaves the amount of solute unchanged, the volume of the more concentrated solution used is $[[c*v/1000]] \div [[k]] \times 1000 = [[x]]$ cm³.
          zh: 因为稀释前后溶质的物质的量不变，所以，所取浓溶液的体积为 $[[c*v/1000]] \div [[k]] \times 1000 = [[x]]$ mL。
hard:
  - about: [titration, titration calculations, 酸碱中和滴定, 中和滴定, 滴定计算]
    variables:
      v: {of: [20, 25]}
      c: {of: [0.1, 0.2]}
      a: {from: 0.5, to: 2.5, step: 0.5}
      d: {from: 16, to: 32}
      b: {is: a + d}
      n: {is: c*d/1000}
      x: {is: c*d/(2*v)}
    conditions: [whole(1000*x), d != v]
    wordings:
      - en: In a titration, [[fixed(v, 1)]] cm³ of sulfuric acid is exactly neutralised by [[c]] mol/dm³ sodium hydroxide solution. The burette of alkali reads [[fixed(a, 2)]] cm³ at the start and [[fixed(b, 2)]] cm³ at the end point. The equation is H₂SO₄ + 2NaOH → Na₂SO₄ + 2H₂O.
        zh: 用 [[c]] mol/L 的 NaOH 溶液滴定 [[fixed(v, 2)]] mL 稀硫酸，滴定管的初读数为 [[fixed(a, 2)]] mL，恰好完全中和时读数为 [[fixed(b, 2)]] mL。反应为 H₂SO₄ + 2NaOH = Na₂SO₄ + 2H₂O。
      - en: A student pipettes [[fixed(v, 1)]] cm³ of sulfuric acid into a flask and runs in [[c]] mol/dm³ sodium hydroxide solution until it is just neutral. The burette readings are [[fixed(a, 2)]] cm³ and [[fixed(b, 2)]] cm³. The equation is H₂SO₄ + 2NaOH → Na₂SO₄ + 2H₂O.
        zh: 取 [[fixed(v, 2)]] mL 待测硫酸于锥形瓶中，用 [[c]] mol/L 的 NaOH 标准溶液滴定至终点，滴定前、后的读数分别为 [[fixed(a, 2)]] mL 和 [[fixed(b, 2)]] mL。反应为 H₂SO₄ + 2NaOH = Na₂SO₄ + 2H₂O。
    steps:
      - ask:
          en: Find the amount of NaOH used, in moles.
          zh: 求消耗 NaOH 的物质的量（单位：mol）。
        gap:
          en: The amount of NaOH used is ______ mol.
          zh: 消耗 NaOH 的物质的量为 ______ mol。
        answer: '[[n]]'
        unit: mol
        mistakes:
          - answer: '[[c*d]]'
            name: {en: Didn't change cm³ into dm³, zh: 没有把毫升换算成升}
        method: {en: Uses $n = cV$, zh: 正确运用 $n = cV$}
        working:
          en: Using $n = cV$, the amount of NaOH used is $[[c]] \times ([[b]] - [[a]]) \div 1000 = [[n]]$ mol.
          zh: 由 $n = cV$ 得，消耗 NaOH 的物质的量为 $[[c]] \times ([[b]] - [[a]]) \div 1000 = [[n]]$ mol。
      - ask:
          en: Find the amount of H₂SO₄ neutralised, in moles.
          zh: 求被中和的 H₂SO₄ 的物质的量（单位：mol）。
        gap:
          en: The amount of H₂SO₄ neutralised is ______ mol.
          zh: 被中和的 H₂SO₄ 的物质的量为 ______ mol。
        answer: '[[n/2]]'
        unit: mol
        mistakes:
          - answer: '[[n]]'
            name: {en: Assumed that they react one to one, zh: 认为酸和碱按 1∶1 反应}
        method:
          en: Uses the fact that one mole of the acid reacts with two of the alkali
          zh: 依据：1 mol H₂SO₄ 与 2 mol NaOH 反应
        working:
          en: Since one mole of the acid reacts with two of the alkali, the amount of H₂SO₄ neutralised is $[[n]] \div 2 = [[n/2]]$ mol.
          zh: 因为 1 mol H₂SO₄ 与 2 mol NaOH 反应，所以被中和的 H₂SO₄ 的物质的量为 $[[n]] \div 2 = [[n/2]]$ mol。
      - ask:
          en: Find the concentration of the acid, in mol/dm³.
          zh: 求硫酸的物质的量浓度（单位：mol/L）。
        gap:
          en: The concentration of the acid is ______ mol/dm³.
          zh: 硫酸的物质的量浓度为 ______ mol/L。
        answer: '[[x]]'
        unit: {en: mol/dm³, zh: mol/L}
        mistakes:
          - answer: '[[2*x]]'
            name: {en: Assumed that they react one to one, zh: 认为酸和碱按 1∶1 反应}
          - answer: '[[4*x]]'
            name: {en: Inverted the ratio, zh: 把比例式列反了}
          - answer: '[[x/1000]]'
            name: {en: Didn't change cm³ into dm³, zh: 没有把毫升换算成升}
          - answer: '[[round(c*v/(2*d), 3)]]'
            name: {en: Swapped the two volumes, zh: 把酸和碱的体积弄反了}
        method: {en: Uses $c = n/V$, zh: 正确运用 $c = n/V$}
        working:
          en: Using $c = n/V$, the concentration of the acid is $[[n/2]] \div [[v/1000]] = [[x]]$ mol/dm³.
          zh: 由 $c = n/V$ 得，硫酸的物质的量浓度为 $[[n/2]] \div [[v/1000]] = [[x]]$ mol/L。
