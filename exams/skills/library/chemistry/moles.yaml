title: {en: 'Moles: mass, particles and gas volume', zh: 物质的量、摩尔质量与气体摩尔体积}
subject: chemistry
grades: [10, 11]
names:
  en: [moles, the mole, amount of substance, molar mass, mole calculations, Avogadro constant, molar gas volume, moles and mass]
  zh: [物质的量, 摩尔, 摩尔质量, 气体摩尔体积, 阿伏加德罗常数, 物质的量的计算, 物质的量的单位]
units:
  en: [quantitative chemistry, chemical calculations, stoichiometry]
  zh: [化学计量, 化学计算]
easy:
  - variables:
      t:
        of:
          - {name: {en: calcium carbonate, zh: 碳酸钙}, formula: CaCO₃, masses: {en: 'C = 12, O = 16, Ca = 40', zh: C—12，O—16，Ca—40}, mass: 100, sum: 40 + 12 + 3 \times 16, each_once: 68, protons: 50}
          - {name: {en: sodium carbonate, zh: 碳酸钠}, formula: Na₂CO₃, masses: {en: 'C = 12, O = 16, Na = 23', zh: C—12，O—16，Na—23}, mass: 106, sum: 2 \times 23 + 12 + 3 \times 16, each_once: 51, protons: 52}
          - {name: {en: calcium hydroxide, zh: 氢氧化钙}, formula: Ca(OH)₂, masses: {en: 'H = 1, O = 16, Ca = 40', zh: H—1，O—16，Ca—40}, mass: 74, sum: 40 + 2 \times 16 + 2 \times 1, each_once: 57, protons: 38}
          - {name: {en: magnesium hydroxide, zh: 氢氧化镁}, formula: Mg(OH)₂, masses: {en: 'H = 1, O = 16, Mg = 24', zh: H—1，O—16，Mg—24}, mass: 58, sum: 24 + 2 \times 16 + 2 \times 1, each_once: 41, protons: 30}
          - {name: {en: aluminium oxide, zh: 氧化铝}, formula: Al₂O₃, masses: {en: 'O = 16, Al = 27', zh: O—16，Al—27}, mass: 102, sum: 2 \times 27 + 3 \times 16, each_once: 43, protons: 50}
          - {name: {en: iron(III) oxide, zh: 氧化铁}, formula: Fe₂O₃, masses: {en: 'O = 16, Fe = 56', zh: O—16，Fe—56}, mass: 160, sum: 2 \times 56 + 3 \times 16, each_once: 72, protons: 76}
          - {name: {en: potassium nitrate, zh: 硝酸钾}, formula: KNO₃, masses: {en: 'N = 14, O = 16, K = 39', zh: N—14，O—16，K—39}, mass: 101, sum: 39 + 14 + 3 \times 16, each_once: 69, protons: 50}
          - {name: {en: sodium sulfate, zh: 硫酸钠}, formula: Na₂SO₄, masses: {en: 'O = 16, Na = 23, S = 32', zh: O—16，Na—23，S—32}, mass: 142, sum: 2 \times 23 + 32 + 4 \times 16, each_once: 71, protons: 70}
          - {name: {en: glucose, zh: 葡萄糖}, formula: C₆H₁₂O₆, masses: {en: 'H = 1, C = 12, O = 16', zh: H—1，C—12，O—16}, mass: 180, sum: 6 \times 12 + 12 \times 1 + 6 \times 16, each_once: 29, protons: 96}
          - {name: {en: magnesium sulfate, zh: 硫酸镁}, formula: MgSO₄, masses: {en: 'O = 16, Mg = 24, S = 32', zh: O—16，Mg—24，S—32}, mass: 120, sum: 24 + 32 + 4 \times 16, each_once: 72, protons: 60}
          - {name: {en: potassium carbonate, zh: 碳酸钾}, formula: K₂CO₃, masses: {en: 'C = 12, O = 16, K = 39', zh: C—12，O—16，K—39}, mass: 138, sum: 2 \times 39 + 12 + 3 \times 16, each_once: 67, protons: 68}
          - {name: {en: aluminium hydroxide, zh: 氢氧化铝}, formula: Al(OH)₃, masses: {en: 'H = 1, O = 16, Al = 27', zh: H—1，O—16，Al—27}, mass: 78, sum: 27 + 3 \times 16 + 3 \times 1, each_once: 44, protons: 40}
          - {name: {en: sodium hydrogencarbonate, zh: 碳酸氢钠}, formula: NaHCO₃, masses: {en: 'H = 1, C = 12, O = 16, Na = 23', zh: H—1，C—12，O—16，Na—23}, mass: 84, sum: 23 + 1 + 12 + 3 \times 16, each_once: 52, protons: 42}
          - {name: {en: phosphoric acid, zh: 磷酸}, formula: H₃PO₄, masses: {en: 'H = 1, O = 16, P = 31', zh: H—1，O—16，P—31}, mass: 98, sum: 3 \times 1 + 31 + 4 \times 16, each_once: 48, protons: 50}
      n: {of: [0.1, 0.2, 0.25, 0.4, 0.5, 1.5, 2]}
      m: {is: n*t.mass}
    wordings:
      - en: 'A sample of [[t.name]], [[t.formula]], has a mass of [[m]] g. (Relative atomic masses: [[t.masses]].)'
        zh: 现有 [[m]] g [[t.name]]（[[t.formula]]）。（相对原子质量：[[t.masses]]）
      - en: 'A technician weighs out [[m]] g of [[t.name]], [[t.formula]]. (Relative atomic masses: [[t.masses]].)'
        zh: 实验员称取了 [[m]] g [[t.name]]（[[t.formula]]）。（相对原子质量：[[t.masses]]）
    steps:
      - ask:
          en: Find its molar mass, in g/mol.
          zh: 求它的摩尔质量（单位：g/mol）。
        gap:
          en: Its molar mass is ______ g/mol.
          zh: 它的摩尔质量为 ______ g/mol。
        answer: '[[t.mass]]'
        unit: g/mol
        mistakes:
          - answer: '[[t.each_once]]'
            name: {en: Counted each element only once, zh: 忽略了化学式中的原子个数}
        method:
          en: Uses the fact that the molar mass in g/mol equals the relative formula mass
          zh: 依据：摩尔质量以 g/mol 为单位时，数值等于相对分子质量
        working:
          en: Since the molar mass in g/mol equals the relative formula mass, its molar mass is $[[t.sum]] = [[t.mass]]$ g/mol.
          zh: 因为摩尔质量以 g/mol 为单位时，数值等于相对分子质量，所以它的摩尔质量为 $[[t.sum]] = [[t.mass]]$ g/mol。
      - ask:
          en: Find the amount of [[t.name]], in moles.
          zh: 求这些[[t.name]]的物质的量（单位：mol）。
        gap:
          en: The amount of [[t.name]] is ______ mol.
          zh: 这些[[t.name]]的物质的量为 ______ mol。
        answer: '[[n]]'
        unit: mol
        mistakes:
          - answer: '[[round(1/n, 2)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
          - answer: '[[round(m/t.each_once, 2)]]'
            name: {en: Counted each element only once, zh: 忽略了化学式中的原子个数}
          - answer: '[[round(m/t.protons, 2)]]'
            name: {en: Used atomic numbers in place of atomic masses, zh: 把原子序数当成了相对原子质量}
          - answer: '[[m*t.mass]]'
            name: {en: Multiplied instead of dividing, zh: 把除法算成了乘法}
        method: {en: Uses $n = m/M$, zh: 正确运用 $n = m/M$}
        working:
          en: Using $n = m/M$, the amount of [[t.name]] is $[[m]] \div [[t.mass]] = [[n]]$ mol.
          zh: 由 $n = m/M$ 得，这些[[t.name]]的物质的量为 $[[m]] \div [[t.mass]] = [[n]]$ mol。
medium:
  - about: [molar gas volume, 气体摩尔体积]
    variables:
      t:
        of:
          - {name: {en: oxygen, zh: 氧气}, formula: O₂, masses: {en: O = 16, zh: O—16}, mass: 32, each_once: 16}
          - {name: {en: nitrogen, zh: 氮气}, formula: N₂, masses: {en: N = 14, zh: N—14}, mass: 28, each_once: 14}
          - {name: {en: carbon dioxide, zh: 二氧化碳}, formula: CO₂, masses: {en: 'C = 12, O = 16', zh: C—12，O—16}, mass: 44, each_once: 28}
          - {name: {en: methane, zh: 甲烷}, formula: CH₄, masses: {en: 'H = 1, C = 12', zh: H—1，C—12}, mass: 16, each_once: 13}
          - {name: {en: ammonia, zh: 氨气}, formula: NH₃, masses: {en: 'H = 1, N = 14', zh: H—1，N—14}, mass: 17, each_once: 15}
          - {name: {en: sulfur dioxide, zh: 二氧化硫}, formula: SO₂, masses: {en: 'O = 16, S = 32', zh: O—16，S—32}, mass: 64, each_once: 48}
      molar:
        of: [{en: 24, zh: 22.4}]
      n: {of: [0.1, 0.2, 0.25, 0.3, 0.5, 1.5, 2]}
      m: {is: n*t.mass}
    wordings:
      - en: 'A container holds [[m]] g of [[t.name]], [[t.formula]], at room temperature and pressure, where a mole of gas occupies [[molar]] dm³. (Relative atomic masses: [[t.masses]].)'
        zh: 标准状况下有 [[m]] g [[t.name]]（[[t.formula]]），气体摩尔体积为 [[molar]] L/mol。（相对原子质量：[[t.masses]]）
      - en: 'A reaction gives off [[m]] g of [[t.name]], [[t.formula]]. The gas is collected at room temperature and pressure, where the molar volume is [[molar]] dm³/mol. (Relative atomic masses: [[t.masses]].)'
        zh: 某反应生成 [[m]] g [[t.name]]（[[t.formula]]）。已知标准状况下气体摩尔体积为 [[molar]] L/mol。（相对原子质量：[[t.masses]]）
    steps:
      - ask:
          en: Find the amount of the gas, in moles.
          zh: 求该气体的物质的量（单位：mol）。
        gap:
          en: The amount of the gas is ______ mol.
          zh: 该气体的物质的量为 ______ mol。
        answer: '[[n]]'
        unit: mol
        mistakes:
          - answer: '[[round(m/t.each_once, 2)]]'
            name: {en: Counted each element only once, zh: 忽略了化学式中的原子个数}
        method: {en: Uses $n = m/M$, zh: 正确运用 $n = m/M$}
        working:
          en: Using $n = m/M$, the amount of the gas is $[[m]] \div [[t.mass]] = [[n]]$ mol.
          zh: 由 $n = m/M$ 得，该气体的物质的量为 $[[m]] \div [[t.mass]] = [[n]]$ mol。
      - ask:
          en: Find the volume of the gas, in dm³.
          zh: 求该气体在标准状况下的体积（单位：L）。
        gap:
          en: The volume of the gas is ______ dm³.
          zh: 该气体在标准状况下的体积为 ______ L。
        answer: '[[n*molar]]'
        unit: {en: dm³, zh: L}
        mistakes:
          - answer: '[[m*molar]]'
            name: {en: Used the mass as the amount in moles, zh: 把质量当成了物质的量}
          - answer: '[[round(molar*m/t.each_once, 1)]]'
            name: {en: Counted each element only once, zh: 忽略了化学式中的原子个数}
          - answer: '[[molar/n]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
          - answer: '[[round(n/molar, 4)]]'
            name: {en: Divided by the molar volume, zh: 除以了气体摩尔体积}
        method: {en: Uses $V = nV_m$, zh: 正确运用 $V = nV_m$}
        working:
          en: Using $V = nV_m$, the volume of the gas is $[[n]] \times [[molar]] = [[n*molar]]$ dm³.
          zh: 由 $V = nV_m$ 得，该气体在标准状况下的体积为 $[[n]] \times [[molar]] = [[n*molar]]$ L。
  - about: [Avogadro constant, 阿伏加德罗常数]
    variables:
      t:
        of:
          - {name: {en: oxygen, zh: 氧气}, formula: O₂, masses: {en: O = 16, zh: O—16}, mass: 32, each_once: 16, atoms: 2, protons: 16}
          - {name: {en: nitrogen, zh: 氮气}, formula: N₂, masses: {en: N = 14, zh: N—14}, mass: 28, each_once: 14, atoms: 2, protons: 14}
          - {name: {en: carbon dioxide, zh: 二氧化碳}, formula: CO₂, masses: {en: 'C = 12, O = 16', zh: C—12，O—16}, mass: 44, each_once: 28, atoms: 3, protons: 22}
          - {name: {en: methane, zh: 甲烷}, formula: CH₄, masses: {en: 'H = 1, C = 12', zh: H—1，C—12}, mass: 16, each_once: 13, atoms: 5, protons: 10}
          - {name: {en: ammonia, zh: 氨气}, formula: NH₃, masses: {en: 'H = 1, N = 14', zh: H—1，N—14}, mass: 17, each_once: 15, atoms: 4, protons: 10}
          - {name: {en: sulfur dioxide, zh: 二氧化硫}, formula: SO₂, masses: {en: 'O = 16, S = 32', zh: O—16，S—32}, mass: 64, each_once: 48, atoms: 3, protons: 32}
          - {name: {en: water, zh: 水}, formula: H₂O, masses: {en: 'H = 1, O = 16', zh: H—1，O—16}, mass: 18, each_once: 17, atoms: 3, protons: 10}
      n: {of: [0.05, 0.2, 0.25, 0.4, 0.5, 1.5, 2]}
      particles: {is: n*6.02e23}
    wordings:
      - en: 'A sample of [[t.name]], [[t.formula]], contains $[[sci(particles)]]$ molecules. Take the Avogadro constant as $6.02 \times 10^{23}$ per mole. (Relative atomic masses: [[t.masses]].)'
        zh: 某[[t.name]]（[[t.formula]]）样品含有 $[[sci(particles)]]$ 个分子。阿伏加德罗常数取 $6.02 \times 10^{23}\ \mathrm{mol^{-1}}$。（相对原子质量：[[t.masses]]）
      - en: 'There are $[[sci(particles)]]$ molecules of [[t.name]], [[t.formula]], in a sealed vessel. Take the Avogadro constant as $6.02 \times 10^{23}$ per mole. (Relative atomic masses: [[t.masses]].)'
        zh: 一个密闭容器中有 $[[sci(particles)]]$ 个 [[t.formula]] 分子。阿伏加德罗常数取 $6.02 \times 10^{23}\ \mathrm{mol^{-1}}$。（相对原子质量：[[t.masses]]）
    steps:
      - ask:
          en: Find the amount of [[t.formula]], in moles.
          zh: 求 [[t.formula]] 的物质的量（单位：mol）。
        gap:
          en: The amount of [[t.formula]] is ______ mol.
          zh: '[[t.formula]] 的物质的量为 ______ mol。'
        answer: '[[n]]'
        unit: mol
        mistakes:
          - answer: '[[round(1/n, 2)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
        method: {en: Uses $n = N/N_A$, zh: 正确运用 $n = N/N_A$}
        working:
          en: Using $n = N/N_A$, the amount of [[t.formula]] is $([[sci(particles)]]) \div (6.02 \times 10^{23}) = [[n]]$ mol.
          zh: 由 $n = N/N_A$ 得，[[t.formula]] 的物质的量为 $([[sci(particles)]]) \div (6.02 \times 10^{23}) = [[n]]$ mol。
      - ask:
          en: Find the total amount of atoms in these molecules, in moles.
          zh: 求所含原子的总物质的量（单位：mol）。
        gap:
          en: The total amount of atoms in these molecules is ______ mol.
          zh: 所含原子的总物质的量为 ______ mol。
        answer: '[[n*t.atoms]]'
        unit: mol
        mistakes:
          - answer: '[[n]]'
            name: {en: Counted molecules instead of atoms, zh: 把分子数当成了原子数}
        method:
          en: Uses the fact that each molecule has [[t.atoms]] atoms
          zh: 依据：每个分子含 [[t.atoms]] 个原子
        working:
          en: Since each molecule has [[t.atoms]] atoms, the total amount of atoms in these molecules is $[[n]] \times [[t.atoms]] = [[n*t.atoms]]$ mol.
          zh: 因为每个分子含 [[t.atoms]] 个原子，所以，所含原子的总物质的量为 $[[n]] \times [[t.atoms]] = [[n*t.atoms]]$ mol。
      - ask:
          en: Find the mass of the [[t.name]], in grams.
          zh: 求这些[[t.name]]的质量（单位：g）。
        gap:
          en: The mass of the [[t.name]] is ______ g.
          zh: 这些[[t.name]]的质量为 ______ g。
        answer: '[[n*t.mass]]'
        unit: g
        mistakes:
          - answer: '[[round(t.mass/n, 1)]]'
            name: {en: Divided instead of multiplying, zh: 把乘法算成了除法}
          - answer: '[[n*t.each_once]]'
            name: {en: Counted each element only once, zh: 忽略了化学式中的原子个数}
          - answer: '[[n*t.protons]]'
            name: {en: Used atomic numbers in place of atomic masses, zh: 把原子序数当成了相对原子质量}
          - answer: '[[n*t.mass*t.atoms]]'
            name: {en: Used the amount of atoms with the molecule's molar mass, zh: 用原子的物质的量乘了分子的摩尔质量}
        method: {en: Uses $m = nM$, zh: 正确运用 $m = nM$}
        working:
          en: Using $m = nM$, the mass of the [[t.name]] is $[[n]] \times [[t.mass]] = [[n*t.mass]]$ g.
          zh: 由 $m = nM$ 得，这些[[t.name]]的质量为 $[[n]] \times [[t.mass]] = [[n*t.mass]]$ g。
hard:
  - about: [molar gas volume, 气体摩尔体积]
    variables:
      t:
        of:
          - {first: CO, second: CO₂, masses: {en: 'C = 12, O = 16', zh: C—12，O—16}, light: 28, heavy: 44}
          - {first: N₂, second: CO₂, masses: {en: 'C = 12, N = 14, O = 16', zh: C—12，N—14，O—16}, light: 28, heavy: 44}
          - {first: CH₄, second: CO₂, masses: {en: 'H = 1, C = 12, O = 16', zh: H—1，C—12，O—16}, light: 16, heavy: 44}
          - {first: CH₄, second: N₂, masses: {en: 'H = 1, C = 12, N = 14', zh: H—1，C—12，N—14}, light: 16, heavy: 28}
          - {first: O₂, second: CO₂, masses: {en: 'C = 12, O = 16', zh: C—12，O—16}, light: 32, heavy: 44}
      molar:
        of: [{en: 24, zh: 22.4}]
      x: {from: 0.1, to: 0.6, step: 0.1}
      y: {from: 0.1, to: 0.6, step: 0.1}
      n: {is: x + y}
      v: {is: n*molar}
      m: {is: x*t.light + y*t.heavy}
    conditions: [x != y, n != 1]
    wordings:
      - en: 'A mixture of [[t.first]] and [[t.second]] has a mass of [[m]] g. It occupies [[v]] dm³ at room temperature and pressure, where the molar volume is [[molar]] dm³/mol. (Relative atomic masses: [[t.masses]].)'
        zh: 标准状况下，[[t.first]] 和 [[t.second]] 的混合气体共 [[v]] L，质量为 [[m]] g。气体摩尔体积为 [[molar]] L/mol。（相对原子质量：[[t.masses]]）
      - en: 'A gas sample holds only [[t.first]] and [[t.second]]. At room temperature and pressure (molar volume [[molar]] dm³/mol), [[v]] dm³ of it has a mass of [[m]] g. (Relative atomic masses: [[t.masses]].)'
        zh: 某气体样品只含 [[t.first]] 和 [[t.second]]，取 [[m]] g 该样品，测得它在标准状况下的体积为 [[v]] L。气体摩尔体积为 [[molar]] L/mol。（相对原子质量：[[t.masses]]）
    steps:
      - ask:
          en: Find the total amount of gas, in moles.
          zh: 求混合气体的总物质的量（单位：mol）。
        gap:
          en: The total amount of gas is ______ mol.
          zh: 混合气体的总物质的量为 ______ mol。
        answer: '[[n]]'
        unit: mol
        mistakes:
          - answer: '[[round(1/n, 2)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
        method: {en: Uses $n = V/V_m$, zh: 正确运用 $n = V/V_m$}
        working:
          en: Using $n = V/V_m$, the total amount of gas is $[[v]] \div [[molar]] = [[n]]$ mol.
          zh: 由 $n = V/V_m$ 得，混合气体的总物质的量为 $[[v]] \div [[molar]] = [[n]]$ mol。
      - ask:
          en: Find the amount of [[t.second]], in moles.
          zh: 求其中 [[t.second]] 的物质的量（单位：mol）。
        gap:
          en: The amount of [[t.second]] is ______ mol.
          zh: 其中 [[t.second]] 的物质的量为 ______ mol。
        answer: '[[y]]'
        unit: mol
        alone: true
        mistakes:
          - answer: '[[x]]'
            name: {en: Found it for the other gas, zh: 求成了另一种气体}
          - answer: '[[n/2]]'
            name: {en: Assumed equal amounts of the two gases, zh: 认为两种气体的物质的量相等}
          - answer: '[[n]]'
            name: {en: Treated the mixture as one gas, zh: 把混合气体当成了一种气体}
        method:
          en: Uses the fact that the two masses add up to the total, [[t.light]]([[n]] − n) + [[t.heavy]]n = [[m]]
          zh: 依据：两种气体的质量之和为 [[t.light]]([[n]] − n) + [[t.heavy]]n = [[m]]
        working:
          en: Since the two masses add up to the total, [[t.light]]([[n]] − n) + [[t.heavy]]n = [[m]], the amount of [[t.second]] is $([[m]] - [[t.light]] \times [[n]]) \div ([[t.heavy]] - [[t.light]]) = [[y]]$ mol.
          zh: 因为两种气体的质量之和为 [[t.light]]([[n]] − n) + [[t.heavy]]n = [[m]]，所以其中 [[t.second]] 的物质的量为 $([[m]] - [[t.light]] \times [[n]]) \div ([[t.heavy]] - [[t.light]]) = [[y]]$ mol。
      - ask:
          en: Find the mass of [[t.first]], in grams.
          zh: 求其中 [[t.first]] 的质量（单位：g）。
        gap:
          en: The mass of [[t.first]] is ______ g.
          zh: 其中 [[t.first]] 的质量为 ______ g。
        answer: '[[x*t.light]]'
        unit: g
        alone: true
        mistakes:
          - answer: '[[y*t.heavy]]'
            name: {en: Found it for the other gas, zh: 求成了另一种气体}
          - answer: '[[n*t.light/2]]'
            name: {en: Assumed equal amounts of the two gases, zh: 认为两种气体的物质的量相等}
          - answer: '[[n*t.light]]'
            name: {en: Treated the mixture as one gas, zh: 把混合气体当成了一种气体}
        method: {en: Uses $m = nM$, zh: 正确运用 $m = nM$}
        working:
          en: Using $m = nM$, the mass of [[t.first]] is $([[n]] - [[y]]) \times [[t.light]] = [[x*t.light]]$ g.
          zh: 由 $m = nM$ 得，其中 [[t.first]] 的质量为 $([[n]] - [[y]]) \times [[t.light]] = [[x*t.light]]$ g。
