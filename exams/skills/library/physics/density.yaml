title: {en: Density, zh: 密度}
subject: physics
grades: [7, 9]
names:
  en: [density, calculating density, mass volume and density, measuring density, density of materials, density by displacement]
  zh: [密度, 质量与密度, 密度的计算, 测量物质的密度, 密度公式, 密度的应用, 空心问题]
units:
  en: [matter, particle model of matter, properties of materials]
  zh: [力学, 物质的属性]
easy:
  - variables:
      t:
        of:
          - {density: 2.7}
          - {density: 7.9}
          - {density: 8.9}
          - {density: 7.1}
          - {density: 7.3}
          - {density: 11.3}
      a: {from: 4, to: 8}
      b: {from: 2, to: 5}
      c: {from: 2, to: 4}
      v: {is: a*b*c}
      m: {is: t.density*v}
    conditions: [a > b, b >= c]
    wordings:
      - en: A solid metal cuboid measures [[a]] cm by [[b]] cm by [[c]] cm. Its mass is [[m]] g.
        zh: 一个实心长方体金属块的长、宽、高分别为 [[a]] cm、[[b]] cm、[[c]] cm，质量为 [[m]] g。
      - en: A student weighs a solid rectangular block of metal and finds its mass to be [[m]] g. It is [[a]] cm long, [[b]] cm wide and [[c]] cm high.
        zh: 小明用天平测得一个实心长方体金属块的质量为 [[m]] g，用刻度尺测得它长 [[a]] cm、宽 [[b]] cm、高 [[c]] cm。
    steps:
      - ask:
          en: Find its volume, in cm³.
          zh: 求金属块的体积（单位：cm³）。
        gap:
          en: Its volume is ______ cm³.
          zh: 金属块的体积为 ______ cm³。
        answer: '[[v]]'
        unit: cm³
        mistakes:
          - answer: '[[a + b + c]]'
            name: {en: Added the lengths to find the volume, zh: 把棱长相加当成体积}
        method: {en: Uses $V = abc$, zh: 正确运用 $V = abc$}
        working:
          en: Using $V = abc$, its volume is $[[a]] \times [[b]] \times [[c]] = [[v]]$ cm³.
          zh: 由 $V = abc$ 得，金属块的体积为 $[[a]] \times [[b]] \times [[c]] = [[v]]$ cm³。
      - ask:
          en: Find its density, in g/cm³.
          zh: 求金属块的密度（单位：g/cm³）。
        gap:
          en: Its density is ______ g/cm³.
          zh: 金属块的密度为 ______ g/cm³。
        answer: '[[t.density]]'
        unit: g/cm³
        mistakes:
          - answer: '[[round(v/m, 3)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
          - answer: '[[m/(a*b)]]'
            name: {en: Divided by the area of the base, zh: 除以了底面积}
          - answer: '[[round(m/(a + b + c), 1)]]'
            name: {en: Added the lengths to find the volume, zh: 把棱长相加当成体积}
        method: {en: Uses $\rho = m/V$, zh: 正确运用 $\rho = m/V$}
        working:
          en: Using $\rho = m/V$, its density is $[[m]] \div [[v]] = [[t.density]]$ g/cm³.
          zh: 由 $\rho = m/V$ 得，金属块的密度为 $[[m]] \div [[v]] = [[t.density]]$ g/cm³。
medium:
  - about: [density by displacement]
    variables:
      t:
        of:
          - {name: {en: granite, zh: 花岗岩}, density: 2.7}
          - {name: {en: glass, zh: 玻璃}, density: 2.5}
          - {name: {en: quartz, zh: 石英}, density: 2.65}
          - {name: {en: basalt, zh: 玄武岩}, density: 2.9}
      a: {from: 30, to: 60, step: 10}
      v: {from: 10, to: 30, step: 5}
      b: {is: a + v}
      m: {is: t.density*v}
    conditions: [whole(10*m), a != v]
    wordings:
      - en: A piece of [[t.name]] of mass [[m]] g is lowered into a measuring cylinder until it is under water. The level rises from [[a]] cm³ to [[b]] cm³.
        zh: 把质量为 [[m]] g 的一小块[[t.name]]浸没在量筒内的水中，量筒的示数由 [[a]] mL 变为 [[b]] mL。
      - en: A measuring cylinder holds [[a]] cm³ of water. With a piece of [[t.name]] fully under the water it reads [[b]] cm³. The mass of the piece is [[m]] g.
        zh: 量筒中装有 [[a]] mL 水，放入一小块[[t.name]]并使它浸没后，示数为 [[b]] mL。已知这块[[t.name]]的质量为 [[m]] g。
    steps:
      - ask:
          en: Find the volume of the piece, in cm³.
          zh: 求这块[[t.name]]的体积（单位：cm³）。
        gap:
          en: The volume of the piece is ______ cm³.
          zh: 这块[[t.name]]的体积为 ______ cm³。
        answer: '[[v]]'
        unit: cm³
        mistakes:
          - answer: '[[b]]'
            name: {en: Took the final reading as the volume, zh: 把量筒的末示数当成了物体的体积}
        method:
          en: Uses the fact that it displaces its own volume of water
          zh: 依据：物体的体积等于它排开水的体积
        working:
          en: Since it displaces its own volume of water, the volume of the piece is $[[b]] - [[a]] = [[v]]$ cm³.
          zh: 因为物体的体积等于它排开水的体积，所以这块[[t.name]]的体积为 $[[b]] - [[a]] = [[v]]$ cm³。
      - ask:
          en: Find the density of the [[t.name]], in kg/m³.
          zh: 求这块[[t.name]]的密度（单位：kg/m³）。
        gap:
          en: The density of the [[t.name]] is ______ kg/m³.
          zh: 这块[[t.name]]的密度为 ______ kg/m³。
        answer: '[[1000*t.density]]'
        unit: kg/m³
        mistakes:
          - answer: '[[round(1000*m/b, 0)]]'
            name: {en: Took the final reading as the volume, zh: 把量筒的末示数当成了物体的体积}
          - answer: '[[t.density]]'
            name: {en: Didn't change g/cm³ into kg/m³, zh: 没有把 g/cm³ 换算成 kg/m³}
          - answer: '[[10000*t.density]]'
            name: {en: Used the wrong factor to change units, zh: 单位换算的进率用错}
          - answer: '[[round(1000*v/m, 0)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
        method: {en: Uses $\rho = m/V$, zh: 正确运用 $\rho = m/V$}
        working:
          en: Using $\rho = m/V$, the density of the [[t.name]] is $([[m]] \div [[v]]) \times 1000 = [[1000*t.density]]$ kg/m³.
          zh: 由 $\rho = m/V$ 得，这块[[t.name]]的密度为 $([[m]] \div [[v]]) \times 1000 = [[1000*t.density]]$ kg/m³。
  - variables:
      t:
        of:
          - {density: 800}
          - {density: 900}
          - {density: 1100}
          - {density: 800}
          - {density: 1200}
      e: {from: 40, to: 120, step: 10}
      v: {from: 100, to: 500, step: 50}
      a: {is: e + v}
      b: {is: e + v*t.density/1000}
    wordings:
      - en: An empty bottle has a mass of [[e]] g. Full of water its mass is [[a]] g, and full of another liquid it is [[b]] g. The density of water is 1 g/cm³.
        zh: 一个空瓶的质量为 [[e]] g，装满水后总质量为 [[a]] g，装满另一种液体后总质量为 [[b]] g。水的密度为 1 g/cm³。
      - en: A flask has a mass of [[a]] g when full of water and [[b]] g when full of another, unknown liquid. Empty, its mass is [[e]] g. The density of water is 1 g/cm³.
        zh: 一个容器装满水时总质量为 [[a]] g，装满另一种未知液体时总质量为 [[b]] g，空容器的质量为 [[e]] g。水的密度为 1 g/cm³。
    steps:
      - ask:
          en: Find the capacity of the container, in cm³.
          zh: 求容器的容积（单位：cm³）。
        gap:
          en: The capacity of the container is ______ cm³.
          zh: 容器的容积为 ______ cm³。
        answer: '[[v]]'
        unit: cm³
        mistakes:
          - answer: '[[a]]'
            name: {en: Didn't subtract the mass of the container, zh: 没有减去容器的质量}
        method: {en: Uses $V = m/\rho $, zh: 正确运用 $V = m/\rho $}
        working:
          en: Using $V = m/\rho $, the capacity of the container is $([[a]] - [[e]]) \div 1 = [[v]]$ cm³.
          zh: 由 $V = m/\rho $ 得，容器的容积为 $([[a]] - [[e]]) \div 1 = [[v]]$ cm³。
      - ask:
          en: Find the mass of the other liquid, in grams.
          zh: 求所装另一种液体的质量（单位：g）。
        gap:
          en: The mass of the other liquid is ______ g.
          zh: 所装另一种液体的质量为 ______ g。
        answer: '[[b - e]]'
        unit: g
        mistakes:
          - answer: '[[b]]'
            name: {en: Didn't subtract the mass of the container, zh: 没有减去容器的质量}
        method:
          en: Uses the fact that the total includes the container
          zh: 依据：总质量包含容器的质量
        working:
          en: Since the total includes the container, the mass of the other liquid is $[[b]] - [[e]] = [[b - e]]$ g.
          zh: 因为总质量包含容器的质量，所以，所装另一种液体的质量为 $[[b]] - [[e]] = [[b - e]]$ g。
      - ask:
          en: Find the density of the other liquid, in g/cm³.
          zh: 求另一种液体的密度（单位：g/cm³）。
        gap:
          en: The density of the other liquid is ______ g/cm³.
          zh: 另一种液体的密度为 ______ g/cm³。
        answer: '[[t.density/1000]]'
        unit: g/cm³
        mistakes:
          - answer: '[[round(b/v, 2)]]'
            name: {en: Didn't subtract the mass of the container, zh: 没有减去容器的质量}
          - answer: '[[round(v/(b - e), 2)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
          - answer: '[[round((b - e)/a, 2)]]'
            name: {en: Counted the container as part of the water, zh: 求容积时没有减去容器的质量}
        method: {en: Uses $\rho = m/V$, zh: 正确运用 $\rho = m/V$}
        working:
          en: Using $\rho = m/V$, the density of the other liquid is $[[b - e]] \div [[v]] = [[t.density/1000]]$ g/cm³.
          zh: 由 $\rho = m/V$ 得，另一种液体的密度为 $[[b - e]] \div [[v]] = [[t.density/1000]]$ g/cm³。
hard:
  - about: [空心问题]
    variables:
      t:
        of:
          - {name: {en: aluminium, zh: 铝}, density: 2.7}
          - {name: {en: iron, zh: 铁}, density: 7.9}
          - {name: {en: copper, zh: 铜}, density: 8.9}
          - {name: {en: zinc, zh: 锌}, density: 7.1}
          - {name: {en: tin, zh: 锡}, density: 7.3}
          - {name: {en: lead, zh: 铅}, density: 11.3}
      s: {from: 20, to: 80, step: 10}
      h: {from: 10, to: 50, step: 5}
      v: {is: s + h}
      m: {is: t.density*s}
      q: {of: [0.8, 0.9]}
    conditions: [s != h]
    wordings:
      - en: A hollow ball made of [[t.name]] has a mass of [[m]] g and a volume of [[v]] cm³. The density of [[t.name]] is [[t.density]] g/cm³. Its cavity is then filled with oil of density [[q]] g/cm³.
        zh: 一个空心[[t.name]]球的质量为 [[m]] g，体积为 [[v]] cm³，[[t.name]]的密度为 [[t.density]] g/cm³。现将它的空心部分注满密度为 [[q]] g/cm³ 的油。
      - en: A casting made of [[t.name]] (density [[t.density]] g/cm³) has a cavity inside. Its overall volume is [[v]] cm³ and its mass is [[m]] g. Oil of density [[q]] g/cm³ is then used to fill the cavity.
        zh: 一个[[t.name]]制零件内部有空腔，总体积为 [[v]] cm³，质量为 [[m]] g，[[t.name]]的密度为 [[t.density]] g/cm³。现用密度为 [[q]] g/cm³ 的油注满空腔。
    steps:
      - ask:
          en: Find the volume of the metal itself, in cm³.
          zh: 求其中金属的体积（单位：cm³）。
        gap:
          en: The volume of the metal itself is ______ cm³.
          zh: 其中金属的体积为 ______ cm³。
        answer: '[[s]]'
        unit: cm³
        mistakes:
          - answer: '[[v]]'
            name: {en: Treated it as solid, zh: 当成了实心物体}
        method: {en: Uses $V = m/\rho $, zh: 正确运用 $V = m/\rho $}
        working:
          en: Using $V = m/\rho $, the volume of the metal itself is $[[m]] \div [[t.density]] = [[s]]$ cm³.
          zh: 由 $V = m/\rho $ 得，其中金属的体积为 $[[m]] \div [[t.density]] = [[s]]$ cm³。
      - ask:
          en: Find the volume of the cavity, in cm³.
          zh: 求空心部分的体积（单位：cm³）。
        gap:
          en: The volume of the cavity is ______ cm³.
          zh: 空心部分的体积为 ______ cm³。
        answer: '[[h]]'
        unit: cm³
        mistakes:
          - answer: '[[s]]'
            name: {en: Took the metal's volume as the cavity's, zh: 把金属的体积当成了空心部分的体积}
        method:
          en: Uses the fact that the metal and the cavity make up the whole volume
          zh: 依据：总体积等于金属与空心部分的体积之和
        working:
          en: Since the metal and the cavity make up the whole volume, the volume of the cavity is $[[v]] - [[s]] = [[h]]$ cm³.
          zh: 因为总体积等于金属与空心部分的体积之和，所以空心部分的体积为 $[[v]] - [[s]] = [[h]]$ cm³。
      - ask:
          en: Find the total mass once it is filled, in grams.
          zh: 求注满油后的总质量（单位：g）。
        gap:
          en: The total mass once it is filled is ______ g.
          zh: 注满油后的总质量为 ______ g。
        answer: '[[m + q*h]]'
        unit: g
        mistakes:
          - answer: '[[m + q*v]]'
            name: {en: Filled the whole volume with oil, zh: 用总体积计算油的质量}
          - answer: '[[m + q*s]]'
            name: {en: Took the metal's volume as the cavity's, zh: 把金属的体积当成了空心部分的体积}
          - answer: '[[q*h]]'
            name: {en: Gave only the mass of the oil, zh: 只求了油的质量}
        method: {en: Uses $m = \rho V$, zh: 正确运用 $m = \rho V$}
        working:
          en: Using $m = \rho V$, the total mass once it is filled is $[[m]] + [[q]] \times [[h]] = [[m + q*h]]$ g.
          zh: 由 $m = \rho V$ 得，注满油后的总质量为 $[[m]] + [[q]] \times [[h]] = [[m + q*h]]$ g。
