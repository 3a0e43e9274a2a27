title: {en: Balancing equations and reacting masses, zh: 化学方程式的配平与计算}
subject: chemistry
grades: [9, 10]
names:
  en: [balancing equations, balancing chemical equations, chemical equations, reacting masses, reacting mass calculations, stoichiometry, masses from equations]
  zh: [化学方程式, 化学方程式的配平, 配平, 利用化学方程式的简单计算, 根据化学方程式的计算, 化学方程式的计算, 含杂质的计算]
units:
  en: [quantitative chemistry, chemical calculations, formulas and equations, conservation of mass]
  zh: [化学计算, 质量守恒定律, 化学反应的定量关系]
easy:
  - about: [balancing equations, balancing chemical equations, 化学方程式的配平, 配平]
    variables:
      t:
        of:
          - {equation: Al + O₂ → Al₂O₃, balanced: {en: 4Al + 3O₂ → 2Al₂O₃, zh: 4Al + 3O₂ = 2Al₂O₃}, formula: O₂, coefficient: 3, left: 7, right: 2, substances: 3, sum: 4 + 3 + 2}
          - {equation: P + O₂ → P₂O₅, balanced: {en: 4P + 5O₂ → 2P₂O₅, zh: 4P + 5O₂ = 2P₂O₅}, formula: O₂, coefficient: 5, left: 9, right: 2, substances: 3, sum: 4 + 5 + 2}
          - {equation: Fe + O₂ → Fe₃O₄, balanced: {en: 3Fe + 2O₂ → Fe₃O₄, zh: 3Fe + 2O₂ = Fe₃O₄}, formula: O₂, coefficient: 2, left: 5, right: 1, substances: 3, sum: 3 + 2 + 1}
          - {equation: N₂ + H₂ → NH₃, balanced: {en: N₂ + 3H₂ → 2NH₃, zh: N₂ + 3H₂ = 2NH₃}, formula: H₂, coefficient: 3, left: 4, right: 2, substances: 3, sum: 1 + 3 + 2}
          - {equation: KClO₃ → KCl + O₂, balanced: {en: 2KClO₃ → 2KCl + 3O₂, zh: 2KClO₃ = 2KCl + 3O₂}, formula: O₂, coefficient: 3, left: 2, right: 5, substances: 3, sum: 2 + 2 + 3}
          - {equation: CH₄ + O₂ → CO₂ + H₂O, balanced: {en: CH₄ + 2O₂ → CO₂ + 2H₂O, zh: CH₄ + 2O₂ = CO₂ + 2H₂O}, formula: O₂, coefficient: 2, left: 3, right: 3, substances: 4, sum: 1 + 2 + 1 + 2}
          - {equation: C₃H₈ + O₂ → CO₂ + H₂O, balanced: {en: C₃H₈ + 5O₂ → 3CO₂ + 4H₂O, zh: C₃H₈ + 5O₂ = 3CO₂ + 4H₂O}, formula: O₂, coefficient: 5, left: 6, right: 7, substances: 4, sum: 1 + 5 + 3 + 4}
          - {equation: Al + HCl → AlCl₃ + H₂, balanced: {en: 2Al + 6HCl → 2AlCl₃ + 3H₂, zh: 2Al + 6HCl = 2AlCl₃ + 3H₂}, formula: HCl, coefficient: 6, left: 8, right: 5, substances: 4, sum: 2 + 6 + 2 + 3}
          - {equation: Fe₂O₃ + HCl → FeCl₃ + H₂O, balanced: {en: Fe₂O₃ + 6HCl → 2FeCl₃ + 3H₂O, zh: Fe₂O₃ + 6HCl = 2FeCl₃ + 3H₂O}, formula: HCl, coefficient: 6, left: 7, right: 5, substances: 4, sum: 1 + 6 + 2 + 3}
          - {equation: Na + H₂O → NaOH + H₂, balanced: {en: 2Na + 2H₂O → 2NaOH + H₂, zh: 2Na + 2H₂O = 2NaOH + H₂}, formula: H₂O, coefficient: 2, left: 4, right: 3, substances: 4, sum: 2 + 2 + 2 + 1}
          - {equation: Fe + Cl₂ → FeCl₃, balanced: {en: 2Fe + 3Cl₂ → 2FeCl₃, zh: 2Fe + 3Cl₂ = 2FeCl₃}, formula: Cl₂, coefficient: 3, left: 5, right: 2, substances: 3, sum: 2 + 3 + 2}
          - {equation: C₂H₄ + O₂ → CO₂ + H₂O, balanced: {en: C₂H₄ + 3O₂ → 2CO₂ + 2H₂O, zh: C₂H₄ + 3O₂ = 2CO₂ + 2H₂O}, formula: O₂, coefficient: 3, left: 4, right: 4, substances: 4, sum: 1 + 3 + 2 + 2}
          - {equation: Al + H₂SO₄ → Al₂(SO₄)₃ + H₂, balanced: {en: 2Al + 3H₂SO₄ → Al₂(SO₄)₃ + 3H₂, zh: 2Al + 3H₂SO₄ = Al₂(SO₄)₃ + 3H₂}, formula: H₂SO₄, coefficient: 3, left: 5, right: 4, substances: 4, sum: 2 + 3 + 1 + 3}
          - {equation: Fe₂O₃ + H₂ → Fe + H₂O, balanced: {en: Fe₂O₃ + 3H₂ → 2Fe + 3H₂O, zh: Fe₂O₃ + 3H₂ = 2Fe + 3H₂O}, formula: H₂, coefficient: 3, left: 4, right: 5, substances: 4, sum: 1 + 3 + 2 + 3}
          - {equation: H₂S + O₂ → SO₂ + H₂O, balanced: {en: 2H₂S + 3O₂ → 2SO₂ + 2H₂O, zh: 2H₂S + 3O₂ = 2SO₂ + 2H₂O}, formula: O₂, coefficient: 3, left: 5, right: 4, substances: 4, sum: 2 + 3 + 2 + 2}
          - {equation: Fe₃O₄ + H₂ → Fe + H₂O, balanced: {en: Fe₃O₄ + 4H₂ → 3Fe + 4H₂O, zh: Fe₃O₄ + 4H₂ = 3Fe + 4H₂O}, formula: H₂, coefficient: 4, left: 5, right: 7, substances: 4, sum: 1 + 4 + 3 + 4}
      n: {is: t.left + t.right}
    wordings:
      - en: The equation [[t.equation]] is to be balanced with the smallest whole numbers. A formula with no number before it has the coefficient 1.
        zh: 用最简整数配平：[[t.equation]]（反应条件略，化学计量数为 1 的也要计入）。
      - en: A student writes [[t.equation]] for a reaction, and then balances it with the smallest whole-number coefficients, counting any that are 1.
        zh: 小明写出某反应的式子 [[t.equation]]（反应条件略），再用最简整数把它配平（化学计量数为 1 的也要计入）。
    steps:
      - ask:
          en: Find the coefficient of [[t.formula]] in the balanced equation.
          zh: 求配平后 [[t.formula]] 的化学计量数。
        gap:
          en: The coefficient of [[t.formula]] in the balanced equation is ______.
          zh: 配平后 [[t.formula]] 的化学计量数为 ______。
        answer: '[[t.coefficient]]'
        mistakes:
          - answer: '[[1]]'
            name: {en: Didn't balance the equation, zh: 没有配平化学方程式}
        method:
          en: Uses the fact that the atoms balance in [[t.balanced]]
          zh: 依据：配平后为 [[t.balanced]]
        working:
          en: Since the atoms balance in [[t.balanced]], the coefficient of [[t.formula]] in the balanced equation is $[[t.coefficient]]$.
          zh: 因为配平后为 [[t.balanced]]，所以配平后 [[t.formula]] 的化学计量数为 $[[t.coefficient]]$。
      - ask:
          en: Find the sum of all the coefficients in the balanced equation.
          zh: 求配平后各物质的化学计量数之和。
        gap:
          en: The sum of all the coefficients in the balanced equation is ______.
          zh: 配平后各物质的化学计量数之和为 ______。
        answer: '[[n]]'
        mistakes:
          - answer: '[[t.substances]]'
            name: {en: Didn't balance the equation, zh: 没有配平化学方程式}
          - answer: '[[2*n]]'
            name: {en: Didn't use the smallest whole numbers, zh: 化学计量数没有化为最简整数比}
          - answer: '[[t.left]]'
            name: {en: Added only the reactants' coefficients, zh: 只加了反应物的化学计量数}
        method:
          en: Uses the fact that both sides of the equation count
          zh: 依据：反应物和生成物都要计入
        working:
          en: Since both sides of the equation count, the sum of all the coefficients in the balanced equation is $[[t.sum]] = [[n]]$.
          zh: 因为反应物和生成物都要计入，所以配平后各物质的化学计量数之和为 $[[t.sum]] = [[n]]$。
medium:
  - about: [reacting masses, reacting mass calculations, masses from equations, 根据化学方程式的计算]
    variables:
      t:
        of:
          - {equation: {en: 2H₂O₂ → 2H₂O + O₂, zh: 2H₂O₂ = 2H₂O + O₂}, masses: {en: 'H = 1, O = 16', zh: H—1，O—16}, reactant: H₂O₂, product: O₂, a: 2, b: 1, reactant_mass: 34, product_mass: 32, slip: 16}
          - {equation: {en: 2KClO₃ → 2KCl + 3O₂, zh: 2KClO₃ = 2KCl + 3O₂}, masses: {en: 'O = 16, Cl = 35.5, K = 39', zh: O—16，Cl—35.5，K—39}, reactant: KClO₃, product: O₂, a: 2, b: 3, reactant_mass: 122.5, product_mass: 32, slip: 16}
          - {equation: {en: 4Al + 3O₂ → 2Al₂O₃, zh: 4Al + 3O₂ = 2Al₂O₃}, masses: {en: 'O = 16, Al = 27', zh: O—16，Al—27}, reactant: Al, product: Al₂O₃, a: 4, b: 2, reactant_mass: 27, product_mass: 102, slip: 43}
          - {equation: {en: 4P + 5O₂ → 2P₂O₅, zh: 4P + 5O₂ = 2P₂O₅}, masses: {en: 'O = 16, P = 31', zh: O—16，P—31}, reactant: P, product: P₂O₅, a: 4, b: 2, reactant_mass: 31, product_mass: 142, slip: 47}
          - {equation: {en: Fe₂O₃ + 3CO → 2Fe + 3CO₂, zh: Fe₂O₃ + 3CO = 2Fe + 3CO₂}, masses: {en: 'C = 12, O = 16, Fe = 56', zh: C—12，O—16，Fe—56}, reactant: Fe₂O₃, product: CO₂, a: 1, b: 3, reactant_mass: 160, product_mass: 44, slip: 28}
          - {equation: {en: 3Fe + 2O₂ → Fe₃O₄, zh: 3Fe + 2O₂ = Fe₃O₄}, masses: {en: 'O = 16, Fe = 56', zh: O—16，Fe—56}, reactant: Fe, product: Fe₃O₄, a: 3, b: 1, reactant_mass: 56, product_mass: 232, slip: 72}
          - {equation: {en: 2NaHCO₃ → Na₂CO₃ + H₂O + CO₂, zh: 2NaHCO₃ = Na₂CO₃ + H₂O + CO₂}, masses: {en: 'H = 1, C = 12, O = 16, Na = 23', zh: H—1，C—12，O—16，Na—23}, reactant: NaHCO₃, product: Na₂CO₃, a: 2, b: 1, reactant_mass: 84, product_mass: 106, slip: 51}
          - {equation: {en: 2H₂O → 2H₂ + O₂, zh: 2H₂O = 2H₂ + O₂}, masses: {en: 'H = 1, O = 16', zh: H—1，O—16}, reactant: H₂O, product: O₂, a: 2, b: 1, reactant_mass: 18, product_mass: 32, slip: 16}
      k: {of: [0.05, 0.1, 0.2, 0.25, 0.3, 0.4, 0.5]}
      a: {is: t.a*t.reactant_mass}
      b: {is: t.b*t.product_mass}
      m: {is: k*a}
    conditions: [whole(10*m), m <= 80]
    wordings:
      - en: 'In the reaction [[t.equation]], [[m]] g of [[t.reactant]] reacts completely. (Relative atomic masses: [[t.masses]].)'
        zh: 在反应 [[t.equation]]（反应条件略）中，有 [[m]] g [[t.reactant]] 完全反应。（相对原子质量：[[t.masses]]）
      - en: 'A chemist makes [[t.product]] from [[m]] g of [[t.reactant]], all of which reacts. The equation is [[t.equation]]. (Relative atomic masses: [[t.masses]].)'
        zh: 用 [[m]] g [[t.reactant]] 制取 [[t.product]]，[[t.reactant]] 完全反应，化学方程式为 [[t.equation]]（反应条件略）。（相对原子质量：[[t.masses]]）
    steps:
      - ask:
          en: Find the relative formula mass of [[t.product]].
          zh: 求 [[t.product]] 的相对分子质量。
        gap:
          en: The relative formula mass of [[t.product]] is ______.
          zh: '[[t.product]] 的相对分子质量为 ______。'
        answer: '[[t.product_mass]]'
        mistakes:
          - answer: '[[t.slip]]'
            name: {en: Miscounted the atoms in the formula, zh: 数错了化学式中的原子个数}
        method:
          en: Uses the fact that it is the sum of the relative masses of the atoms in one formula
          zh: 依据：它等于化学式中各原子的相对原子质量的总和
        working:
          en: Since it is the sum of the relative masses of the atoms in one formula, the relative formula mass of [[t.product]] is $[[t.product_mass]]$.
          zh: 因为它等于化学式中各原子的相对原子质量的总和，所以 [[t.product]] 的相对分子质量为 $[[t.product_mass]]$。
      - ask:
          en: Find the mass of [[t.product]] formed, in grams.
          zh: 求生成 [[t.product]] 的质量（单位：g）。
        gap:
          en: The mass of [[t.product]] formed is ______ g.
          zh: 生成 [[t.product]] 的质量为 ______ g。
        answer: '[[k*b]]'
        unit: g
        mistakes:
          - answer: '[[m*t.product_mass/t.reactant_mass]]'
            name: {en: Ignored the coefficients, zh: 漏乘了化学计量数}
          - answer: '[[m*t.b/t.a]]'
            name: {en: Took the coefficients as a ratio of masses, zh: 把化学计量数之比当成了质量比}
          - answer: '[[round(m*a/b, 1)]]'
            name: {en: Inverted the ratio, zh: 把比例式列反了}
        method:
          en: 'Uses the fact that [[t.reactant]] and [[t.product]] are in the mass ratio [[a]] : [[b]]'
          zh: 依据：[[t.reactant]] 与 [[t.product]] 的质量比为 [[a]]∶[[b]]
        working:
          en: 'Since [[t.reactant]] and [[t.product]] are in the mass ratio [[a]] : [[b]], the mass of [[t.product]] formed is $[[m]] \times [[b]] \div [[a]] = [[k*b]]$ g.'
          zh: 因为 [[t.reactant]] 与 [[t.product]] 的质量比为 [[a]]∶[[b]]，所以生成 [[t.product]] 的质量为 $[[m]] \times [[b]] \div [[a]] = [[k*b]]$ g。
  - about: [reacting masses, reacting mass calculations, masses from equations, 根据化学方程式的计算]
    variables:
      t:
        of:
          - {name: {en: methane, zh: 甲烷}, equation: CH₄ + O₂ → CO₂ + H₂O, balanced: {en: CH₄ + 2O₂ → CO₂ + 2H₂O, zh: CH₄ + 2O₂ = CO₂ + 2H₂O}, mass: 16, a: 1, b: 2}
          - {name: {en: propane, zh: 丙烷}, equation: C₃H₈ + O₂ → CO₂ + H₂O, balanced: {en: C₃H₈ + 5O₂ → 3CO₂ + 4H₂O, zh: C₃H₈ + 5O₂ = 3CO₂ + 4H₂O}, mass: 44, a: 1, b: 5}
          - {name: {en: ethanol, zh: 乙醇}, equation: C₂H₅OH + O₂ → CO₂ + H₂O, balanced: {en: C₂H₅OH + 3O₂ → 2CO₂ + 3H₂O, zh: C₂H₅OH + 3O₂ = 2CO₂ + 3H₂O}, mass: 46, a: 1, b: 3}
          - {name: {en: ethene, zh: 乙烯}, equation: C₂H₄ + O₂ → CO₂ + H₂O, balanced: {en: C₂H₄ + 3O₂ → 2CO₂ + 2H₂O, zh: C₂H₄ + 3O₂ = 2CO₂ + 2H₂O}, mass: 28, a: 1, b: 3}
          - {name: {en: ethyne, zh: 乙炔}, equation: C₂H₂ + O₂ → CO₂ + H₂O, balanced: {en: 2C₂H₂ + 5O₂ → 4CO₂ + 2H₂O, zh: 2C₂H₂ + 5O₂ = 4CO₂ + 2H₂O}, mass: 26, a: 2, b: 5}
          - {name: {en: butane, zh: 丁烷}, equation: C₄H₁₀ + O₂ → CO₂ + H₂O, balanced: {en: 2C₄H₁₀ + 13O₂ → 8CO₂ + 10H₂O, zh: 2C₄H₁₀ + 13O₂ = 8CO₂ + 10H₂O}, mass: 58, a: 2, b: 13}
          - {name: {en: ethane, zh: 乙烷}, equation: C₂H₆ + O₂ → CO₂ + H₂O, balanced: {en: 2C₂H₆ + 7O₂ → 4CO₂ + 6H₂O, zh: 2C₂H₆ + 7O₂ = 4CO₂ + 6H₂O}, mass: 30, a: 2, b: 7}
      k: {of: [0.1, 0.2, 0.25, 0.3, 0.4, 0.5]}
      a: {is: t.a*t.mass}
      b: {is: 32*t.b}
      m: {is: k*a}
    wordings:
      - en: 'A sample of [[m]] g of [[t.name]] burns completely. The unbalanced equation is [[t.equation]]. (Relative atomic masses: H = 1, C = 12, O = 16.)'
        zh: '[[m]] g [[t.name]]在氧气中完全燃烧，反应为 [[t.equation]]（未配平，反应条件略）。（相对原子质量：H—1，C—12，O—16）'
      - en: 'The complete combustion of [[t.name]] is [[t.equation]] (not yet balanced). A burner uses [[m]] g of the fuel. (Relative atomic masses: H = 1, C = 12, O = 16.)'
        zh: '[[t.name]]完全燃烧的反应为 [[t.equation]]（未配平，反应条件略）。某燃烧器消耗了 [[m]] g [[t.name]]。（相对原子质量：H—1，C—12，O—16）'
    steps:
      - ask:
          en: Find the coefficient of O₂ when the equation is balanced with the smallest whole numbers.
          zh: 求用最简整数配平后 O₂ 的化学计量数。
        gap:
          en: The coefficient of O₂ when the equation is balanced with the smallest whole numbers is ______.
          zh: 用最简整数配平后 O₂ 的化学计量数为 ______。
        answer: '[[t.b]]'
        mistakes:
          - answer: '[[2*t.b]]'
            name: {en: Counted oxygen atoms instead of molecules, zh: 把氧原子数当成了氧分子数}
        method:
          en: Uses the fact that the atoms balance in [[t.balanced]]
          zh: 依据：配平后为 [[t.balanced]]
        working:
          en: Since the atoms balance in [[t.balanced]], the coefficient of O₂ when the equation is balanced with the smallest whole numbers is $[[t.b]]$.
          zh: 因为配平后为 [[t.balanced]]，所以用最简整数配平后 O₂ 的化学计量数为 $[[t.b]]$。
      - ask:
          en: Find the mass of oxygen used, in grams.
          zh: 求消耗氧气的质量（单位：g）。
        gap:
          en: The mass of oxygen used is ______ g.
          zh: 消耗氧气的质量为 ______ g。
        answer: '[[k*b]]'
        unit: g
        mistakes:
          - answer: '[[32*m/t.mass]]'
            name: {en: Didn't balance the equation, zh: 没有配平化学方程式}
          - answer: '[[k*b/2]]'
            name: {en: Took the relative mass of O₂ as 16, zh: 把 O₂ 的相对分子质量当成了 16}
          - answer: '[[m*t.b/t.a]]'
            name: {en: Took the coefficients as a ratio of masses, zh: 把化学计量数之比当成了质量比}
          - answer: '[[k*b + m]]'
            name: {en: Found the total mass of the products, zh: 求成了生成物的总质量}
        method:
          en: 'Uses the fact that the fuel and oxygen react in the mass ratio [[a]] : [[b]]'
          zh: 依据：[[t.name]]与氧气的质量比为 [[a]]∶[[b]]
        working:
          en: 'Since the fuel and oxygen react in the mass ratio [[a]] : [[b]], the mass of oxygen used is $[[m]] \times [[b]] \div [[a]] = [[k*b]]$ g.'
          zh: 因为[[t.name]]与氧气的质量比为 [[a]]∶[[b]]，所以消耗氧气的质量为 $[[m]] \times [[b]] \div [[a]] = [[k*b]]$ g。
hard:
  - about: [reacting masses, reacting mass calculations, masses from equations, 根据化学方程式的计算, 含杂质的计算]
    variables:
      t:
        of:
          - {name: {en: limestone, zh: 石灰石}, formula: CaCO₃, masses: {en: 'C = 12, O = 16, Ca = 40', zh: C—12，O—16，Ca—40}, mass: 100, equation: {en: CaCO₃ + 2HCl → CaCl₂ + H₂O + CO₂, zh: CaCO₃ + 2HCl = CaCl₂ + H₂O + CO₂}}
          - {name: {en: crushed eggshell, zh: 鸡蛋壳}, formula: CaCO₃, masses: {en: 'C = 12, O = 16, Ca = 40', zh: C—12，O—16，Ca—40}, mass: 100, equation: {en: CaCO₃ + 2HCl → CaCl₂ + H₂O + CO₂, zh: CaCO₃ + 2HCl = CaCl₂ + H₂O + CO₂}}
          - {name: {en: impure soda ash, zh: 纯碱}, formula: Na₂CO₃, masses: {en: 'C = 12, O = 16, Na = 23', zh: C—12，O—16，Na—23}, mass: 106, equation: {en: Na₂CO₃ + 2HCl → 2NaCl + H₂O + CO₂, zh: Na₂CO₃ + 2HCl = 2NaCl + H₂O + CO₂}}
      k: {of: [0.04, 0.05, 0.06, 0.08, 0.1, 0.12, 0.15, 0.2]}
      m: {of: [5, 6.25, 8, 10, 12, 12.5, 15, 16, 20, 25]}
      c: {is: k*t.mass}
      p: {is: 100*c/m}
      a: {from: 100, to: 150, step: 10}
      d: {is: 44*k}
      e: {is: m + a - d}
    conditions: [70 <= p <= 96, whole(10*p), a >= 800*k]
    wordings:
      - en: 'A [[m]] g sample of [[t.name]] is added to [[a]] g of dilute hydrochloric acid, an excess. When the reaction is over, the mixture has a mass of [[e]] g. The only reaction is [[t.equation]], and only the CO₂ escapes, all of it. (Relative atomic masses: [[t.masses]].)'
        zh: 把 [[m]] g [[t.name]]样品加入 [[a]] g 足量的稀盐酸中，充分反应后，剩余物质的总质量为 [[e]] g。反应为 [[t.equation]]↑，杂质不参加反应，CO₂ 全部逸出，不计其他质量损失。（相对原子质量：[[t.masses]]）
      - en: 'To test some [[t.name]], a student puts [[m]] g of it into a beaker with [[a]] g of dilute hydrochloric acid (an excess). The contents end with a mass of [[e]] g. The only reaction is [[t.equation]], and only the CO₂ escapes, all of it. (Relative atomic masses: [[t.masses]].)'
        zh: 为测定[[t.name]]样品中 [[t.formula]] 的含量，取 [[m]] g 样品放入盛有 [[a]] g 足量稀盐酸的烧杯中，反应结束后烧杯内物质的总质量为 [[e]] g。反应为 [[t.equation]]↑，杂质不参加反应，CO₂ 全部逸出，不计其他质量损失。（相对原子质量：[[t.masses]]）
    steps:
      - ask:
          en: Find the mass of CO₂ given off, in grams.
          zh: 求生成 CO₂ 的质量（单位：g）。
        gap:
          en: The mass of CO₂ given off is ______ g.
          zh: 生成 CO₂ 的质量为 ______ g。
        answer: '[[d]]'
        unit: g
        mistakes:
          - answer: '[[e - a]]'
            name: {en: Left out the mass of the sample, zh: 漏掉了样品的质量}
        method:
          en: Uses the fact that mass is conserved
          zh: 依据：反应前后总质量不变
        working:
          en: Since mass is conserved, the mass of CO₂ given off is $[[m]] + [[a]] - [[e]] = [[d]]$ g.
          zh: 因为反应前后总质量不变，所以生成 CO₂ 的质量为 $[[m]] + [[a]] - [[e]] = [[d]]$ g。
      - ask:
          en: Find the mass of [[t.formula]] in the sample, in grams.
          zh: 求样品中 [[t.formula]] 的质量（单位：g）。
        gap:
          en: The mass of [[t.formula]] in the sample is ______ g.
          zh: 样品中 [[t.formula]] 的质量为 ______ g。
        answer: '[[c]]'
        unit: g
        alone: true
        mistakes:
          - answer: '[[round(d*44/t.mass, 2)]]'
            name: {en: Inverted the ratio, zh: 把比例式列反了}
          - answer: '[[m]]'
            name: {en: Treated the sample as pure, zh: 把样品当成了纯净物}
          - answer: '[[d]]'
            name: {en: Took the mass of the gas as that of the carbonate, zh: 把气体的质量当成了碳酸盐的质量}
        method:
          en: 'Uses the fact that [[t.formula]] and CO₂ are in the mass ratio [[t.mass]] : 44'
          zh: 依据：[[t.formula]] 与 CO₂ 的质量比为 [[t.mass]]∶44
        working:
          en: 'Since [[t.formula]] and CO₂ are in the mass ratio [[t.mass]] : 44, the mass of [[t.formula]] in the sample is $[[d]] \times [[t.mass]] \div 44 = [[c]]$ g.'
          zh: 因为 [[t.formula]] 与 CO₂ 的质量比为 [[t.mass]]∶44，所以样品中 [[t.formula]] 的质量为 $[[d]] \times [[t.mass]] \div 44 = [[c]]$ g。
      - ask:
          en: Find the proportion by mass of [[t.formula]] in the sample, as a percentage.
          zh: 求样品中 [[t.formula]] 的质量分数。
        gap:
          en: The proportion by mass of [[t.formula]] in the sample is ______%.
          zh: 样品中 [[t.formula]] 的质量分数为 ______%。
        answer: '[[p]]'
        unit: '%'
        alone: true
        mistakes:
          - answer: '[[100*d/m]]'
            name: {en: Took the mass of the gas as that of the carbonate, zh: 把气体的质量当成了碳酸盐的质量}
          - answer: '[[100 - p]]'
            name: {en: Found the share of the impurities, zh: 求成了杂质的质量分数}
          - answer: '[[round(100*c/(m + a), 1)]]'
            name: {en: Divided by the mass of the whole mixture, zh: 除以了样品和盐酸的总质量}
          - answer: '[[round(100*m/c, 0)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
        method:
          en: Uses the fact that purity is the compound's mass over the sample's
          zh: 依据：纯度等于纯物质的质量与样品质量之比
        working:
          en: Since purity is the compound's mass over the sample's, the proportion by mass of [[t.formula]] in the sample is $[[c]] \div [[m]] \times 100\% = [[p]]\%$.
          zh: 因为纯度等于纯物质的质量与样品质量之比，所以样品中 [[t.formula]] 的质量分数为 $[[c]] \div [[m]] \times 100\% = [[p]]\%$。
