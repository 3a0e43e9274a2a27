title: {en: Chemical formulas and relative formula mass, zh: 化学式、化合价与有关计算}
subject: chemistry
grades: [8, 10]
names:
  en: [relative formula mass, relative molecular mass, percentage by mass, percentage composition, chemical formulas, chemical formulae, formula mass calculations]
  zh: [化学式, 化学式与化合价, 相对分子质量, 元素的质量分数, 有关化学式的计算, 有关相对分子质量的计算, 化合价, 物质组成的表示]
units:
  en: [quantitative chemistry, chemical calculations, formulas and equations]
  zh: [化学计算, 化学用语, 物质的组成]
easy:
  - about: [relative formula mass, relative molecular mass, 相对分子质量]
    variables:
      t:
        of:
          - {name: {en: sulfuric acid, zh: 硫酸}, formula: H₂SO₄, masses: {en: 'H = 1, O = 16, S = 32', zh: H—1，O—16，S—32}, mass: 98, sum: 2 \times 1 + 32 + 4 \times 16, atoms: 7, elements: 3, each_once: 49, protons: 50}
          - {name: {en: calcium carbonate, zh: 碳酸钙}, formula: CaCO₃, masses: {en: 'C = 12, O = 16, Ca = 40', zh: C—12，O—16，Ca—40}, mass: 100, sum: 40 + 12 + 3 \times 16, atoms: 5, elements: 3, each_once: 68, protons: 50}
          - {name: {en: sodium carbonate, zh: 碳酸钠}, formula: Na₂CO₃, masses: {en: 'C = 12, O = 16, Na = 23', zh: C—12，O—16，Na—23}, mass: 106, sum: 2 \times 23 + 12 + 3 \times 16, atoms: 6, elements: 3, each_once: 51, protons: 52}
          - {name: {en: calcium hydroxide, zh: 氢氧化钙}, formula: Ca(OH)₂, masses: {en: 'H = 1, O = 16, Ca = 40', zh: H—1，O—16，Ca—40}, mass: 74, sum: 40 + 2 \times 16 + 2 \times 1, atoms: 5, elements: 3, each_once: 57, protons: 38}
          - {name: {en: magnesium hydroxide, zh: 氢氧化镁}, formula: Mg(OH)₂, masses: {en: 'H = 1, O = 16, Mg = 24', zh: H—1，O—16，Mg—24}, mass: 58, sum: 24 + 2 \times 16 + 2 \times 1, atoms: 5, elements: 3, each_once: 41, protons: 30}
          - {name: {en: aluminium oxide, zh: 氧化铝}, formula: Al₂O₃, masses: {en: 'O = 16, Al = 27', zh: O—16，Al—27}, mass: 102, sum: 2 \times 27 + 3 \times 16, atoms: 5, elements: 2, each_once: 43, protons: 50}
          - {name: {en: iron(III) oxide, zh: 氧化铁}, formula: Fe₂O₃, masses: {en: 'O = 16, Fe = 56', zh: O—16，Fe—56}, mass: 160, sum: 2 \times 56 + 3 \times 16, atoms: 5, elements: 2, each_once: 72, protons: 76}
          - {name: {en: potassium nitrate, zh: 硝酸钾}, formula: KNO₃, masses: {en: 'N = 14, O = 16, K = 39', zh: N—14，O—16，K—39}, mass: 101, sum: 39 + 14 + 3 \times 16, atoms: 5, elements: 3, each_once: 69, protons: 50}
          - {name: {en: sodium sulfate, zh: 硫酸钠}, formula: Na₂SO₄, masses: {en: 'O = 16, Na = 23, S = 32', zh: O—16，Na—23，S—32}, mass: 142, sum: 2 \times 23 + 32 + 4 \times 16, atoms: 7, elements: 3, each_once: 71, protons: 70}
          - {name: {en: glucose, zh: 葡萄糖}, formula: C₆H₁₂O₆, masses: {en: 'H = 1, C = 12, O = 16', zh: H—1，C—12，O—16}, mass: 180, sum: 6 \times 12 + 12 \times 1 + 6 \times 16, atoms: 24, elements: 3, each_once: 29, protons: 96}
          - {name: {en: nitric acid, zh: 硝酸}, formula: HNO₃, masses: {en: 'H = 1, N = 14, O = 16', zh: H—1，N—14，O—16}, mass: 63, sum: 1 + 14 + 3 \times 16, atoms: 5, elements: 3, each_once: 31, protons: 32}
          - {name: {en: magnesium sulfate, zh: 硫酸镁}, formula: MgSO₄, masses: {en: 'O = 16, Mg = 24, S = 32', zh: O—16，Mg—24，S—32}, mass: 120, sum: 24 + 32 + 4 \times 16, atoms: 6, elements: 3, each_once: 72, protons: 60}
          - {name: {en: potassium carbonate, zh: 碳酸钾}, formula: K₂CO₃, masses: {en: 'C = 12, O = 16, K = 39', zh: C—12，O—16，K—39}, mass: 138, sum: 2 \times 39 + 12 + 3 \times 16, atoms: 6, elements: 3, each_once: 67, protons: 68}
          - {name: {en: aluminium hydroxide, zh: 氢氧化铝}, formula: Al(OH)₃, masses: {en: 'H = 1, O = 16, Al = 27', zh: H—1，O—16，Al—27}, mass: 78, sum: 27 + 3 \times 16 + 3 \times 1, atoms: 7, elements: 3, each_once: 44, protons: 40}
          - {name: {en: sodium hydrogencarbonate, zh: 碳酸氢钠}, formula: NaHCO₃, masses: {en: 'H = 1, C = 12, O = 16, Na = 23', zh: H—1，C—12，O—16，Na—23}, mass: 84, sum: 23 + 1 + 12 + 3 \times 16, atoms: 6, elements: 4, each_once: 52, protons: 42}
          - {name: {en: phosphoric acid, zh: 磷酸}, formula: H₃PO₄, masses: {en: 'H = 1, O = 16, P = 31', zh: H—1，O—16，P—31}, mass: 98, sum: 3 \times 1 + 31 + 4 \times 16, atoms: 8, elements: 3, each_once: 48, protons: 50}
    wordings:
      - en: 'The formula of [[t.name]] is [[t.formula]]. (Relative atomic masses: [[t.masses]].)'
        zh: '[[t.name]]的化学式为 [[t.formula]]。（相对原子质量：[[t.masses]]）'
      - en: 'A bottle in the laboratory is labelled “[[t.name]], [[t.formula]]”. (Relative atomic masses: [[t.masses]].)'
        zh: 实验室一个试剂瓶的标签上写着“[[t.name]] [[t.formula]]”。（相对原子质量：[[t.masses]]）
    steps:
      - ask:
          en: Find the total number of atoms shown in the formula.
          zh: 求该化学式中各原子的个数之和。
        gap:
          en: The total number of atoms shown in the formula is ______.
          zh: 该化学式中各原子的个数之和为 ______。
        answer: '[[t.atoms]]'
        mistakes:
          - answer: '[[t.elements]]'
            name: {en: Counted the elements instead of the atoms, zh: 把元素的种数当成了原子的个数}
        method:
          en: Uses the fact that a subscript multiplies the symbol or bracket before it
          zh: 依据：右下角的数字表示它前面的原子或原子团的个数
        working:
          en: Since a subscript multiplies the symbol or bracket before it, the total number of atoms shown in the formula is $[[t.atoms]]$.
          zh: 因为右下角的数字表示它前面的原子或原子团的个数，所以该化学式中各原子的个数之和为 $[[t.atoms]]$。
      - ask:
          en: Find its relative formula mass.
          zh: 求它的相对分子质量。
        gap:
          en: Its relative formula mass is ______.
          zh: 它的相对分子质量为 ______。
        answer: '[[t.mass]]'
        mistakes:
          - answer: '[[t.each_once]]'
            name: {en: Counted each element only once, zh: 忽略了化学式中的原子个数}
          - answer: '[[t.protons]]'
            name: {en: Used atomic numbers in place of atomic masses, zh: 把原子序数当成了相对原子质量}
          - answer: '[[t.atoms*t.each_once]]'
            name: {en: Multiplied every atomic mass by the total number of atoms, zh: 把每种相对原子质量都乘了原子总数}
        method:
          en: Uses the fact that it is the sum of the relative masses of all the atoms
          zh: 依据：相对分子质量是各原子的相对原子质量的总和
        working:
          en: Since it is the sum of the relative masses of all the atoms, its relative formula mass is $[[t.sum]] = [[t.mass]]$.
          zh: 因为相对分子质量是各原子的相对原子质量的总和，所以它的相对分子质量为 $[[t.sum]] = [[t.mass]]$。
medium:
  - about: [percentage by mass, percentage composition, 元素的质量分数, relative formula mass, relative molecular mass, 相对分子质量]
    variables:
      t:
        of:
          - {name: {en: ammonium nitrate, zh: 硝酸铵}, formula: NH₄NO₃, masses: {en: 'H = 1, N = 14, O = 16', zh: H—1，N—14，O—16}, mass: 80, sum: 2 \times 14 + 4 \times 1 + 3 \times 16, element: {en: nitrogen, zh: 氮}, symbol: N, atomic: 14, number: 2, atoms: 9, each_once: 31}
          - {name: {en: urea, zh: 尿素}, formula: CO(NH₂)₂, masses: {en: 'H = 1, C = 12, N = 14, O = 16', zh: H—1，C—12，N—14，O—16}, mass: 60, sum: 12 + 16 + 2 \times 14 + 4 \times 1, element: {en: nitrogen, zh: 氮}, symbol: N, atomic: 14, number: 2, atoms: 8, each_once: 43}
          - {name: {en: ammonium sulfate, zh: 硫酸铵}, formula: (NH₄)₂SO₄, masses: {en: 'H = 1, N = 14, O = 16, S = 32', zh: H—1，N—14，O—16，S—32}, mass: 132, sum: 2 \times 14 + 8 \times 1 + 32 + 4 \times 16, element: {en: nitrogen, zh: 氮}, symbol: N, atomic: 14, number: 2, atoms: 15, each_once: 63}
          - {name: {en: iron(III) oxide, zh: 氧化铁}, formula: Fe₂O₃, masses: {en: 'O = 16, Fe = 56', zh: O—16，Fe—56}, mass: 160, sum: 2 \times 56 + 3 \times 16, element: {en: iron, zh: 铁}, symbol: Fe, atomic: 56, number: 2, atoms: 5, each_once: 72}
          - {name: {en: magnetite, zh: 四氧化三铁}, formula: Fe₃O₄, masses: {en: 'O = 16, Fe = 56', zh: O—16，Fe—56}, mass: 232, sum: 3 \times 56 + 4 \times 16, element: {en: iron, zh: 铁}, symbol: Fe, atomic: 56, number: 3, atoms: 7, each_once: 72}
          - {name: {en: aluminium oxide, zh: 氧化铝}, formula: Al₂O₃, masses: {en: 'O = 16, Al = 27', zh: O—16，Al—27}, mass: 102, sum: 2 \times 27 + 3 \times 16, element: {en: aluminium, zh: 铝}, symbol: Al, atomic: 27, number: 2, atoms: 5, each_once: 43}
          - {name: {en: ethanol, zh: 乙醇}, formula: C₂H₅OH, masses: {en: 'H = 1, C = 12, O = 16', zh: H—1，C—12，O—16}, mass: 46, sum: 2 \times 12 + 6 \times 1 + 16, element: {en: carbon, zh: 碳}, symbol: C, atomic: 12, number: 2, atoms: 9, each_once: 29}
          - {name: {en: sodium carbonate, zh: 碳酸钠}, formula: Na₂CO₃, masses: {en: 'C = 12, O = 16, Na = 23', zh: C—12，O—16，Na—23}, mass: 106, sum: 2 \times 23 + 12 + 3 \times 16, element: {en: sodium, zh: 钠}, symbol: Na, atomic: 23, number: 2, atoms: 6, each_once: 51}
          - {name: {en: potassium sulfate, zh: 硫酸钾}, formula: K₂SO₄, masses: {en: 'O = 16, S = 32, K = 39', zh: O—16，S—32，K—39}, mass: 174, sum: 2 \times 39 + 32 + 4 \times 16, element: {en: potassium, zh: 钾}, symbol: K, atomic: 39, number: 2, atoms: 7, each_once: 87}
          - {name: {en: calcium carbonate, zh: 碳酸钙}, formula: CaCO₃, masses: {en: 'C = 12, O = 16, Ca = 40', zh: C—12，O—16，Ca—40}, mass: 100, sum: 40 + 12 + 3 \times 16, element: {en: oxygen, zh: 氧}, symbol: O, atomic: 16, number: 3, atoms: 5, each_once: 68}
          - {name: {en: sulfuric acid, zh: 硫酸}, formula: H₂SO₄, masses: {en: 'H = 1, O = 16, S = 32', zh: H—1，O—16，S—32}, mass: 98, sum: 2 \times 1 + 32 + 4 \times 16, element: {en: oxygen, zh: 氧}, symbol: O, atomic: 16, number: 4, atoms: 7, each_once: 49}
          - {name: {en: calcium hydroxide, zh: 氢氧化钙}, formula: Ca(OH)₂, masses: {en: 'H = 1, O = 16, Ca = 40', zh: H—1，O—16，Ca—40}, mass: 74, sum: 40 + 2 \times 16 + 2 \times 1, element: {en: oxygen, zh: 氧}, symbol: O, atomic: 16, number: 2, atoms: 5, each_once: 57}
          - {name: {en: potassium carbonate, zh: 碳酸钾}, formula: K₂CO₃, masses: {en: 'C = 12, O = 16, K = 39', zh: C—12，O—16，K—39}, mass: 138, sum: 2 \times 39 + 12 + 3 \times 16, element: {en: potassium, zh: 钾}, symbol: K, atomic: 39, number: 2, atoms: 6, each_once: 67}
          - {name: {en: propane, zh: 丙烷}, formula: C₃H₈, masses: {en: 'H = 1, C = 12', zh: H—1，C—12}, mass: 44, sum: 3 \times 12 + 8 \times 1, element: {en: carbon, zh: 碳}, symbol: C, atomic: 12, number: 3, atoms: 11, each_once: 13}
          - {name: {en: sodium sulfate, zh: 硫酸钠}, formula: Na₂SO₄, masses: {en: 'O = 16, Na = 23, S = 32', zh: O—16，Na—23，S—32}, mass: 142, sum: 2 \times 23 + 32 + 4 \times 16, element: {en: sodium, zh: 钠}, symbol: Na, atomic: 23, number: 2, atoms: 7, each_once: 71}
          - {name: {en: potassium nitrate, zh: 硝酸钾}, formula: KNO₃, masses: {en: 'N = 14, O = 16, K = 39', zh: N—14，O—16，K—39}, mass: 101, sum: 39 + 14 + 3 \times 16, element: {en: oxygen, zh: 氧}, symbol: O, atomic: 16, number: 3, atoms: 5, each_once: 69}
      p: {is: 100*t.number*t.atomic/t.mass}
    wordings:
      - en: 'The formula of [[t.name]] is [[t.formula]]. (Relative atomic masses: [[t.masses]].)'
        zh: '[[t.name]]的化学式为 [[t.formula]]。（相对原子质量：[[t.masses]]）'
      - en: 'A chemist is analysing a pure sample of [[t.name]], [[t.formula]]. (Relative atomic masses: [[t.masses]].)'
        zh: 化学小组对纯净的[[t.name]]（[[t.formula]]）进行组成分析。（相对原子质量：[[t.masses]]）
    steps:
      - ask:
          en: Find its relative formula mass.
          zh: 求它的相对分子质量。
        gap:
          en: Its relative formula mass is ______.
          zh: 它的相对分子质量为 ______。
        answer: '[[t.mass]]'
        mistakes:
          - answer: '[[t.each_once]]'
            name: {en: Counted each element only once, zh: 忽略了化学式中的原子个数}
        method:
          en: Uses the fact that it is the sum of the relative masses of all the atoms
          zh: 依据：相对分子质量是各原子的相对原子质量的总和
        working:
          en: Since it is the sum of the relative masses of all the atoms, its relative formula mass is $[[t.sum]] = [[t.mass]]$.
          zh: 因为相对分子质量是各原子的相对原子质量的总和，所以它的相对分子质量为 $[[t.sum]] = [[t.mass]]$。
      - ask:
          en: Find the proportion by mass of [[t.element]] in it, as a percentage to 1 decimal place.
          zh: 求其中[[t.element]]元素的质量分数（精确到 0.1%）。
        gap:
          en: To 1 decimal place, the proportion by mass of [[t.element]] in it is ______%.
          zh: 其中[[t.element]]元素的质量分数为 ______%（精确到 0.1%）。
        answer: '[[fixed(p, 1)]]'
        unit: '%'
        mistakes:
          - answer: '[[fixed(p/t.number, 1)]]'
            name: {en: Counted only one atom of the element, zh: 只算了该元素的一个原子}
          - answer: '[[fixed(100*t.number/t.atoms, 1)]]'
            name: {en: Found the share of the atoms instead of the mass, zh: 求成了原子个数的百分比}
          - answer: '[[fixed(100 - p, 1)]]'
            name: {en: Found the share of the other elements, zh: 求成了其他元素的质量分数}
        method:
          en: Uses the fact that an element's share is the mass of its atoms over the formula mass
          zh: 依据：元素的质量分数等于该元素的相对质量总和与相对分子质量之比
        working:
          en: Since an element's share is the mass of its atoms over the formula mass, the proportion by mass of [[t.element]] in it is $[[t.number]] \times [[t.atomic]] \div [[t.mass]] \times 100\% \approx [[fixed(p, 1)]]\%$.
          zh: 因为元素的质量分数等于该元素的相对质量总和与相对分子质量之比，所以其中[[t.element]]元素的质量分数为 $[[t.number]] \times [[t.atomic]] \div [[t.mass]] \times 100\% \approx [[fixed(p, 1)]]\%$。
  - about: [化合价]
    variables:
      t:
        of:
          - {formula: KMnO₄, element: {en: manganese, zh: 锰}, symbol: Mn, number: 1, other: K, others: 1, valency: 1, oxygens: 4}
          - {formula: K₂MnO₄, element: {en: manganese, zh: 锰}, symbol: Mn, number: 1, other: K, others: 2, valency: 1, oxygens: 4}
          - {formula: H₂SO₄, element: {en: sulfur, zh: 硫}, symbol: S, number: 1, other: H, others: 2, valency: 1, oxygens: 4}
          - {formula: Na₂SO₃, element: {en: sulfur, zh: 硫}, symbol: S, number: 1, other: Na, others: 2, valency: 1, oxygens: 3}
          - {formula: HNO₃, element: {en: nitrogen, zh: 氮}, symbol: N, number: 1, other: H, others: 1, valency: 1, oxygens: 3}
          - {formula: NaNO₂, element: {en: nitrogen, zh: 氮}, symbol: N, number: 1, other: Na, others: 1, valency: 1, oxygens: 2}
          - {formula: KClO₃, element: {en: chlorine, zh: 氯}, symbol: Cl, number: 1, other: K, others: 1, valency: 1, oxygens: 3}
          - {formula: NaClO₂, element: {en: chlorine, zh: 氯}, symbol: Cl, number: 1, other: Na, others: 1, valency: 1, oxygens: 2}
          - {formula: HClO₄, element: {en: chlorine, zh: 氯}, symbol: Cl, number: 1, other: H, others: 1, valency: 1, oxygens: 4}
          - {formula: Na₂CO₃, element: {en: carbon, zh: 碳}, symbol: C, number: 1, other: Na, others: 2, valency: 1, oxygens: 3}
          - {formula: H₃PO₄, element: {en: phosphorus, zh: 磷}, symbol: P, number: 1, other: H, others: 3, valency: 1, oxygens: 4}
          - {formula: K₂Cr₂O₇, element: {en: chromium, zh: 铬}, symbol: Cr, number: 2, other: K, others: 2, valency: 1, oxygens: 7}
          - {formula: K₂FeO₄, element: {en: iron, zh: 铁}, symbol: Fe, number: 1, other: K, others: 2, valency: 1, oxygens: 4}
          - {formula: CaCO₃, element: {en: carbon, zh: 碳}, symbol: C, number: 1, other: Ca, others: 1, valency: 2, oxygens: 3}
          - {formula: MgSO₄, element: {en: sulfur, zh: 硫}, symbol: S, number: 1, other: Mg, others: 1, valency: 2, oxygens: 4}
          - {formula: Ca(NO₃)₂, element: {en: nitrogen, zh: 氮}, symbol: N, number: 2, other: Ca, others: 1, valency: 2, oxygens: 6}
          - {formula: Ca₃(PO₄)₂, element: {en: phosphorus, zh: 磷}, symbol: P, number: 2, other: Ca, others: 3, valency: 2, oxygens: 8}
      o: {is: 2*t.oxygens}
      p: {is: t.others*t.valency}
      x: {is: (o - p)/t.number}
    wordings:
      - en: In the compound [[t.formula]], the oxidation number (valency) of O is −2 and that of [[t.other]] is +[[t.valency]].
        zh: 在化合物 [[t.formula]] 中，O 显 −2 价，[[t.other]] 显 +[[t.valency]] 价。
      - en: A compound has the formula [[t.formula]]. Take the oxidation numbers (valencies) of [[t.other]] and O as +[[t.valency]] and −2 respectively.
        zh: 某化合物的化学式为 [[t.formula]]，其中 [[t.other]]、O 的化合价分别为 +[[t.valency]]、−2。
    steps:
      - ask:
          en: Find the sum of the oxidation numbers of all the oxygen atoms in the formula.
          zh: 求化学式中所有氧原子的化合价之和。
        gap:
          en: The sum of the oxidation numbers of all the oxygen atoms in the formula is ______.
          zh: 化学式中所有氧原子的化合价之和为 ______。
        answer: '[[-o]]'
        mistakes:
          - answer: '[[-2]]'
            name: {en: Counted only one atom of the element, zh: 只算了该元素的一个原子}
        method:
          en: Uses the fact that each oxygen atom counts −2
          zh: 依据：每个氧原子都显 −2 价
        working:
          en: Since each oxygen atom counts −2, the sum of the oxidation numbers of all the oxygen atoms in the formula is $[[t.oxygens]] \times (-2) = [[-o]]$.
          zh: 因为每个氧原子都显 −2 价，所以化学式中所有氧原子的化合价之和为 $[[t.oxygens]] \times (-2) = [[-o]]$。
      - ask:
          en: Find the oxidation number of [[t.element]].
          zh: 求其中[[t.element]]元素的化合价。
        gap:
          en: The oxidation number of [[t.element]] is ______.
          zh: 其中[[t.element]]元素的化合价为 ______ 价。
        answer: +[[x]]
        mistakes:
          - answer: +[[o/t.number]]
            name: {en: Left out one of the elements, zh: 漏算了一种元素的化合价}
          - answer: +[[(o + p)/t.number]]
            name: {en: Added the positive oxidation numbers instead of subtracting, zh: 把已知的正价加了上去}
          - answer: '[[-x]]'
            name: {en: Gave the wrong sign, zh: 弄错了化合价的正负}
        method:
          en: Uses the fact that the oxidation numbers in a compound add up to zero
          zh: 依据：化合物中各元素正、负化合价的代数和为零
        working:
          en: Since the oxidation numbers in a compound add up to zero, the oxidation number of [[t.element]] is $([[o]] - [[p]]) \div [[t.number]] = +[[x]]$.
          zh: 因为化合物中各元素正、负化合价的代数和为零，所以其中[[t.element]]元素的化合价为 $([[o]] - [[p]]) \div [[t.number]] = +[[x]]$。
        unit: {en: '', zh: 价}
hard:
  - about: [percentage by mass, percentage composition, 元素的质量分数]
    variables:
      t:
        of:
          - {name: {en: ammonium nitrate, zh: 硝酸铵}, formula: NH₄NO₃, masses: {en: 'H = 1, N = 14, O = 16', zh: H—1，N—14，O—16}, mass: 80, sum: 2 \times 14 + 4 \times 1 + 3 \times 16, each_once: 31}
          - {name: {en: urea, zh: 尿素}, formula: CO(NH₂)₂, masses: {en: 'H = 1, C = 12, N = 14, O = 16', zh: H—1，C—12，N—14，O—16}, mass: 60, sum: 12 + 16 + 2 \times 14 + 4 \times 1, each_once: 43}
          - {name: {en: ammonium sulfate, zh: 硫酸铵}, formula: (NH₄)₂SO₄, masses: {en: 'H = 1, N = 14, O = 16, S = 32', zh: H—1，N—14，O—16，S—32}, mass: 132, sum: 2 \times 14 + 8 \times 1 + 32 + 4 \times 16, each_once: 63}
      p: {of: [75, 80, 90, 95, 96]}
      m: {from: 20, to: 200, step: 5}
      c: {is: m*p/100}
      n: {is: 28*c/t.mass}
    conditions: [whole(100*n), m != 100]
    wordings:
      - en: 'A [[m]] g sample of fertiliser contains [[n]] g of nitrogen, all of it in [[t.name]], [[t.formula]]. (Relative atomic masses: [[t.masses]].)'
        zh: 某化肥样品 [[m]] g，经测定含氮元素 [[n]] g，其有效成分为[[t.name]]（[[t.formula]]），杂质不含氮。（相对原子质量：[[t.masses]]）
      - en: 'A fertiliser is [[t.name]], [[t.formula]], mixed with impurities that have no nitrogen. Analysis finds [[n]] g of nitrogen in [[m]] g of it. (Relative atomic masses: [[t.masses]].)'
        zh: 某化肥的主要成分是[[t.name]]（[[t.formula]]），杂质中不含氮元素。质检人员测得 [[m]] g 该化肥中含氮元素 [[n]] g。（相对原子质量：[[t.masses]]）
    steps:
      - ask:
          en: Find the relative formula mass of [[t.name]].
          zh: 求[[t.name]]的相对分子质量。
        gap:
          en: The relative formula mass of [[t.name]] is ______.
          zh: '[[t.name]]的相对分子质量为 ______。'
        answer: '[[t.mass]]'
        mistakes:
          - answer: '[[t.each_once]]'
            name: {en: Counted each element only once, zh: 忽略了化学式中的原子个数}
        method:
          en: Uses the fact that it is the sum of the relative masses of all the atoms
          zh: 依据：相对分子质量是各原子的相对原子质量的总和
        working:
          en: Since it is the sum of the relative masses of all the atoms, the relative formula mass of [[t.name]] is $[[t.sum]] = [[t.mass]]$.
          zh: 因为相对分子质量是各原子的相对原子质量的总和，所以[[t.name]]的相对分子质量为 $[[t.sum]] = [[t.mass]]$。
      - ask:
          en: Find the mass of [[t.name]] in the sample, in grams.
          zh: 求样品中[[t.name]]的质量（单位：g）。
        gap:
          en: The mass of [[t.name]] in the sample is ______ g.
          zh: 样品中[[t.name]]的质量为 ______ g。
        answer: '[[c]]'
        unit: g
        mistakes:
          - answer: '[[round(n*28/t.mass, 1)]]'
            name: {en: Multiplied by the mass fraction instead of dividing, zh: 把除以质量分数算成了乘}
        method:
          en: Uses the fact that nitrogen makes up 28 parts in [[t.mass]] of its mass
          zh: 依据：其中氮元素的质量占 28/[[t.mass]]
        working:
          en: Since nitrogen makes up 28 parts in [[t.mass]] of its mass, the mass of [[t.name]] in the sample is $[[n]] \times [[t.mass]] \div 28 = [[c]]$ g.
          zh: 因为其中氮元素的质量占 28/[[t.mass]]，所以样品中[[t.name]]的质量为 $[[n]] \times [[t.mass]] \div 28 = [[c]]$ g。
      - ask:
          en: Find the purity of the sample by mass, as a percentage.
          zh: 求样品中[[t.name]]的质量分数。
        gap:
          en: The purity of the sample by mass is ______%.
          zh: 样品中[[t.name]]的质量分数为 ______%。
        answer: '[[p]]'
        unit: '%'
        mistakes:
          - answer: '[[round(100*n/m, 1)]]'
            name: {en: Found the share of nitrogen in the sample, zh: 求成了样品中氮元素的质量分数}
          - answer: '[[round(2800/t.mass, 1)]]'
            name: {en: Found the share of nitrogen in the pure compound, zh: 求成了纯净物中氮元素的质量分数}
          - answer: '[[100 - p]]'
            name: {en: Found the share of the impurities, zh: 求成了杂质的质量分数}
          - answer: '[[round(100*m/c, 0)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
        method:
          en: Uses the fact that purity is the compound's mass over the sample's
          zh: 依据：纯度等于纯物质的质量与样品质量之比
        working:
          en: Since purity is the compound's mass over the sample's, the purity of the sample by mass is $[[c]] \div [[m]] \times 100\% = [[p]]\%$.
          zh: 因为纯度等于纯物质的质量与样品质量之比，所以样品中[[t.name]]的质量分数为 $[[c]] \div [[m]] \times 100\% = [[p]]\%$。
