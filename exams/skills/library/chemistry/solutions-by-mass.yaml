title: {en: 'Solutions: mass fraction and dilution', zh: 溶质的质量分数与溶液的稀释}
subject: chemistry
grades: [9, 10]
names:
  en: [mass fraction of a solution, percentage concentration, mass percentage of a solute, concentration by mass, percent solutions, mixing solutions]
  zh: [溶质的质量分数, 溶质质量分数, 溶液的浓度, 溶液的稀释, 溶液的配制, 溶液的计算, 配制一定溶质质量分数的溶液]
units:
  en: [solutions, quantitative chemistry, chemical calculations]
  zh: [溶液, 化学计算]
easy:
  - variables:
      t:
        of:
          - {name: {en: sodium chloride, zh: 氯化钠}}
          - {name: {en: glucose, zh: 葡萄糖}}
          - {name: {en: sucrose, zh: 蔗糖}}
      p: {of: [4, 5, 8, 10, 12, 15, 20, 25]}
      m: {of: [50, 80, 120, 150, 200, 250]}
      s: {is: m*p/100}
      w: {is: m - s}
    conditions: [whole(2*s)]
    wordings:
      - en: A student dissolves [[s]] g of [[t.name]] completely in [[w]] g of water.
        zh: 把 [[s]] g [[t.name]]完全溶解在 [[w]] g 水中。
      - en: A solution is made from [[w]] g of water and [[s]] g of [[t.name]], all of which dissolves.
        zh: 用 [[w]] g 水和 [[s]] g [[t.name]]配制溶液，[[t.name]]全部溶解。
    steps:
      - ask:
          en: Find the mass of the solution, in grams.
          zh: 求所得溶液的质量（单位：g）。
        gap:
          en: The mass of the solution is ______ g.
          zh: 所得溶液的质量为 ______ g。
        answer: '[[m]]'
        unit: g
        mistakes:
          - answer: '[[w]]'
            name: {en: Took the water's mass as the solution's, zh: 把溶剂的质量当成了溶液的质量}
        method:
          en: Uses the fact that a solution is its solute plus its solvent
          zh: 依据：溶液的质量等于溶质与溶剂的质量之和
        working:
          en: Since a solution is its solute plus its solvent, the mass of the solution is $[[s]] + [[w]] = [[m]]$ g.
          zh: 因为溶液的质量等于溶质与溶剂的质量之和，所以，所得溶液的质量为 $[[s]] + [[w]] = [[m]]$ g。
      - ask:
          en: Find the mass fraction of solute in the solution, as a percentage.
          zh: 求所得溶液中溶质的质量分数。
        gap:
          en: The mass fraction of solute in the solution is ______%.
          zh: 所得溶液中溶质的质量分数为 ______%。
        answer: '[[p]]'
        unit: '%'
        mistakes:
          - answer: '[[round(100*s/w, 1)]]'
            name: {en: Took the water's mass as the solution's, zh: 把溶剂的质量当成了溶液的质量}
          - answer: '[[100 - p]]'
            name: {en: Found the share of water, zh: 求成了水的质量分数}
          - answer: '[[p/100]]'
            name: {en: Didn't change the fraction into a percentage, zh: 没有把小数化成百分数}
        method:
          en: Uses the fact that the mass fraction is the solute's mass over the solution's
          zh: 依据：溶质的质量分数是溶质质量与溶液质量之比
        working:
          en: Since the mass fraction is the solute's mass over the solution's, the mass fraction of solute in the solution is $[[s]] \div [[m]] \times 100\% = [[p]]\%$.
          zh: 因为溶质的质量分数是溶质质量与溶液质量之比，所以，所得溶液中溶质的质量分数为 $[[s]] \div [[m]] \times 100\% = [[p]]\%$。
medium:
  - about: [溶液的稀释]
    variables:
      t:
        of:
          - {name: {en: sodium chloride, zh: 氯化钠}}
          - {name: {en: glucose, zh: 葡萄糖}}
          - {name: {en: sucrose, zh: 蔗糖}}
      m: {of: [40, 50, 60, 80, 120, 150, 200]}
      p: {of: [10, 12, 15, 16, 20, 24]}
      q: {of: [2, 3, 4, 5, 6, 8]}
      s: {is: m*p/100}
      e: {is: 100*s/q}
    conditions: [whole(e), p > 2*q, e <= 1000]
    wordings:
      - en: Water is added to [[m]] g of a [[p]]% [[t.name]] solution to dilute it to [[q]]%. Both percentages are by mass.
        zh: 把 [[m]] g 溶质的质量分数为 [[p]]% 的[[t.name]]溶液加水稀释成 [[q]]% 的溶液。
      - en: A technician needs a [[t.name]] solution that is [[q]]% by mass. She makes it by adding water to [[m]] g of a solution that is [[p]]% by mass.
        zh: 实验员需要溶质的质量分数为 [[q]]% 的[[t.name]]溶液，她取 [[m]] g [[p]]% 的[[t.name]]溶液加水配制。
    steps:
      - ask:
          en: Find the mass of solute, in grams.
          zh: 求溶液中溶质的质量（单位：g）。
        gap:
          en: The mass of solute is ______ g.
          zh: 溶液中溶质的质量为 ______ g。
        answer: '[[s]]'
        unit: g
        mistakes:
          - answer: '[[m*q/100]]'
            name: {en: Used the new percentage with the old mass, zh: 用稀释前的质量乘了稀释后的质量分数}
        method:
          en: Uses the fact that the solute's mass is the solution's times the mass fraction
          zh: 依据：溶质的质量等于溶液的质量乘溶质的质量分数
        working:
          en: Since the solute's mass is the solution's times the mass fraction, the mass of solute is $[[m]] \times [[p]]\% = [[s]]$ g.
          zh: 因为溶质的质量等于溶液的质量乘溶质的质量分数，所以溶液中溶质的质量为 $[[m]] \times [[p]]\% = [[s]]$ g。
      - ask:
          en: Find the mass of the diluted solution, in grams.
          zh: 求稀释后溶液的质量（单位：g）。
        gap:
          en: The mass of the diluted solution is ______ g.
          zh: 稀释后溶液的质量为 ______ g。
        answer: '[[e]]'
        unit: g
        mistakes:
          - answer: '[[round(m*q/p, 1)]]'
            name: {en: Inverted the ratio, zh: 把比例式列反了}
        method:
          en: Uses the fact that diluting leaves the mass of solute unchanged
          zh: 依据：稀释前后溶质的质量不变
        working:
          en: Since diluting leaves the mass of solute unchanged, the mass of the diluted solution is $[[s]] \div [[q]]\% = [[e]]$ g.
          zh: 因为稀释前后溶质的质量不变，所以稀释后溶液的质量为 $[[s]] \div [[q]]\% = [[e]]$ g。
      - ask:
          en: Find the mass of water to add, in grams.
          zh: 求需要加水的质量（单位：g）。
        gap:
          en: The mass of water to add is ______ g.
          zh: 需要加水的质量为 ______ g。
        answer: '[[e - m]]'
        unit: g
        mistakes:
          - answer: '[[e]]'
            name: {en: Gave the mass of the diluted solution, zh: 求成了稀释后溶液的质量}
          - answer: '[[e - s]]'
            name: {en: Included the water already present, zh: 把原溶液中的水也算了进去}
          - answer: '[[m*(p - q)/100]]'
            name: {en: Multiplied the mass by the fall in percentage, zh: 用溶液的质量乘了质量分数之差}
        method:
          en: Uses the fact that the water makes up the gain in mass
          zh: 依据：加水的质量等于溶液增加的质量
        working:
          en: Since the water makes up the gain in mass, the mass of water to add is $[[e]] - [[m]] = [[e - m]]$ g.
          zh: 因为加水的质量等于溶液增加的质量，所以需要加水的质量为 $[[e]] - [[m]] = [[e - m]]$ g。
  - about: [mixing solutions]
    variables:
      t:
        of:
          - {name: {en: sodium chloride, zh: 氯化钠}}
          - {name: {en: glucose, zh: 葡萄糖}}
          - {name: {en: sucrose, zh: 蔗糖}}
      a: {from: 50, to: 300, step: 50}
      b: {from: 50, to: 300, step: 50}
      p: {of: [2, 4, 5, 6, 8, 10]}
      q: {of: [12, 15, 16, 20, 25]}
      s: {is: (a*p + b*q)/100}
      x: {is: 100*s/(a + b)}
    conditions: [a != b, whole(2*x)]
    wordings:
      - en: A student mixes [[a]] g of a [[p]]% [[t.name]] solution with [[b]] g of a [[q]]% [[t.name]] solution. Both percentages are by mass.
        zh: 把 [[a]] g 溶质的质量分数为 [[p]]% 的[[t.name]]溶液与 [[b]] g 溶质的质量分数为 [[q]]% 的[[t.name]]溶液混合。
      - en: 'Two [[t.name]] solutions are poured into one beaker: [[a]] g that is [[p]]% by mass, and [[b]] g that is [[q]]% by mass.'
        zh: 两瓶[[t.name]]溶液的质量分别为 [[a]] g 和 [[b]] g，溶质的质量分数分别为 [[p]]% 和 [[q]]%，现将它们混合均匀。
    steps:
      - ask:
          en: Find the total mass of solute, in grams.
          zh: 求混合后溶质的总质量（单位：g）。
        gap:
          en: The total mass of solute is ______ g.
          zh: 混合后溶质的总质量为 ______ g。
        answer: '[[s]]'
        unit: g
        mistakes:
          - answer: '[[(a + b)*(p + q)/100]]'
            name: {en: Added the percentages, zh: 把两个质量分数相加}
        method:
          en: Uses the fact that mixing keeps all the solute
          zh: 依据：混合前后溶质的总质量不变
        working:
          en: Since mixing keeps all the solute, the total mass of solute is $[[a]] \times [[p]]\% + [[b]] \times [[q]]\% = [[s]]$ g.
          zh: 因为混合前后溶质的总质量不变，所以混合后溶质的总质量为 $[[a]] \times [[p]]\% + [[b]] \times [[q]]\% = [[s]]$ g。
      - ask:
          en: Find the mass fraction of solute in the mixture, as a percentage.
          zh: 求混合后溶质的质量分数。
        gap:
          en: The mass fraction of solute in the mixture is ______%.
          zh: 混合后溶质的质量分数为 ______%。
        answer: '[[x]]'
        unit: '%'
        mistakes:
          - answer: '[[p + q]]'
            name: {en: Added the percentages, zh: 把两个质量分数相加}
          - answer: '[[(p + q)/2]]'
            name: {en: Averaged the percentages, zh: 把两个质量分数直接求平均}
          - answer: '[[round(b*q/(a + b), 1)]]'
            name: {en: Left out the solute of one solution, zh: 漏掉了一份溶液中的溶质}
        method:
          en: Uses the fact that the mass fraction is the solute's mass over the solution's
          zh: 依据：溶质的质量分数是溶质质量与溶液质量之比
        working:
          en: Since the mass fraction is the solute's mass over the solution's, the mass fraction of solute in the mixture is $[[s]] \div [[a + b]] \times 100\% = [[x]]\%$.
          zh: 因为溶质的质量分数是溶质质量与溶液质量之比，所以混合后溶质的质量分数为 $[[s]] \div [[a + b]] \times 100\% = [[x]]\%$。
hard:
  - about: [溶液的稀释]
    variables:
      t:
        of:
          - {name: {en: sulfuric acid, zh: 硫酸}, percent: 98, density: 1.84}
          - {name: {en: sodium hydroxide solution, zh: 氢氧化钠溶液}, percent: 40, density: 1.43}
          - {name: {en: sulfuric acid, zh: 硫酸}, percent: 50, density: 1.4}
          - {name: {en: hydrochloric acid, zh: 盐酸}, percent: 20, density: 1.1}
      v: {of: [20, 25, 40, 50, 80]}
      q: {of: [5, 10, 14, 20, 25]}
      m: {is: v*t.density}
      s: {is: m*t.percent/100}
      e: {is: 100*s/q}
    conditions: [whole(10*e), whole(100*s), t.percent > 2*q, e <= 1500]
    wordings:
      - en: A technician dilutes [[v]] cm³ of [[t.name]] ([[t.percent]]% by mass, density [[t.density]] g/cm³) with water, to [[q]]% by mass.
        zh: 实验员把 [[v]] mL 溶质的质量分数为 [[t.percent]]%、密度为 [[t.density]] g/cm³ 的[[t.name]]用水稀释成 [[q]]% 的溶液。
      - en: A bottle of [[t.name]] is labelled “[[t.percent]]% by mass, density [[t.density]] g/cm³”. From it, [[v]] cm³ is stirred slowly into water to make a solution that is [[q]]% by mass.
        zh: 一瓶[[t.name]]的标签上写着“质量分数 [[t.percent]]%，密度 [[t.density]] g/cm³”。量取 [[v]] mL，缓慢注入水中并搅拌，配成溶质的质量分数为 [[q]]% 的溶液。
    steps:
      - ask:
          en: Find the mass of the concentrated solution used, in grams.
          zh: 求所取浓溶液的质量（单位：g）。
        gap:
          en: The mass of the concentrated solution used is ______ g.
          zh: 所取浓溶液的质量为 ______ g。
        answer: '[[m]]'
        unit: g
        mistakes:
          - answer: '[[round(v/t.density, 1)]]'
            name: {en: Divided instead of multiplying, zh: 把乘法算成了除法}
        method: {en: Uses $m = \rho V$, zh: 正确运用 $m = \rho V$}
        working:
          en: Using $m = \rho V$, the mass of the concentrated solution used is $[[t.density]] \times [[v]] = [[m]]$ g.
          zh: 由 $m = \rho V$ 得，所取浓溶液的质量为 $[[t.density]] \times [[v]] = [[m]]$ g。
      - ask:
          en: Find the mass of solute, in grams.
          zh: 求所取溶液中溶质的质量（单位：g）。
        gap:
          en: The mass of solute is ______ g.
          zh: 所取溶液中溶质的质量为 ______ g。
        answer: '[[s]]'
        unit: g
        alone: true
        mistakes:
          - answer: '[[v*t.percent/100]]'
            name: {en: Took the volume as the mass, zh: 把体积当成了质量}
          - answer: '[[m]]'
            name: {en: Gave the mass of the solution, zh: 求成了溶液的质量}
          - answer: '[[round(m*q/100, 1)]]'
            name: {en: Used the new percentage with the old mass, zh: 用稀释前的质量乘了稀释后的质量分数}
        method:
          en: Uses the fact that the solute's mass is the solution's times the mass fraction
          zh: 依据：溶质的质量等于溶液的质量乘溶质的质量分数
        working:
          en: Since the solute's mass is the solution's times the mass fraction, the mass of solute is $[[m]] \times [[t.percent]]\% = [[s]]$ g.
          zh: 因为溶质的质量等于溶液的质量乘溶质的质量分数，所以，所取溶液中溶质的质量为 $[[m]] \times [[t.percent]]\% = [[s]]$ g。
      - ask:
          en: Find the mass of water needed, in grams.
          zh: 求需要水的质量（单位：g）。
        gap:
          en: The mass of water needed is ______ g.
          zh: 需要水的质量为 ______ g。
        answer: '[[e - m]]'
        unit: g
        alone: true
        mistakes:
          - answer: '[[e]]'
            name: {en: Gave the mass of the diluted solution, zh: 求成了稀释后溶液的质量}
          - answer: '[[round(v*t.percent/q - v, 1)]]'
            name: {en: Took the volume as the mass, zh: 把体积当成了质量}
          - answer: '[[e - v]]'
            name: {en: Subtracted a volume from a mass, zh: 用质量减去了体积}
        method:
          en: Uses the fact that diluting leaves the mass of solute unchanged
          zh: 依据：稀释前后溶质的质量不变
        working:
          en: Since diluting leaves the mass of solute unchanged, the mass of water needed is $[[s]] \div [[q]]\% - [[m]] = [[e - m]]$ g.
          zh: 因为稀释前后溶质的质量不变，所以需要水的质量为 $[[s]] \div [[q]]\% - [[m]] = [[e - m]]$ g。
