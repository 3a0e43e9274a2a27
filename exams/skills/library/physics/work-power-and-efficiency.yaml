title: {en: 'Work, power and efficiency', zh: 功、功率和机械效率}
subject: physics
grades: [8, 10]
names:
  en: [work done, work and power, mechanical power, efficiency, efficiency of machines, work power and efficiency, calculating work done]
  zh: [功和功率, 功率, 机械功, 机械效率, 滑轮组的机械效率, 斜面的机械效率, 有用功和总功]
units:
  en: [mechanics, energy, simple machines, work and energy]
  zh: [力学, 功和机械能, 简单机械]
easy:
  - about: [mechanical power, 功率, work and power, 功和功率]
    variables:
      f: {from: 40, to: 200, step: 20}
      n: {of: [8, 10, 12, 15, 20]}
      v: {of: [0.4, 0.5, 0.6, 0.8, 1.2]}
      d: {is: v*n}
    conditions: [whole(d)]
    wordings:
      - en: A worker pushes a trolley [[d]] m across a level floor in [[n]] s, with a steady force of [[f]] N in the direction of motion.
        zh: 工人用 [[f]] N 的水平力推着小车，在 [[n]] s 内沿力的方向前进了 [[d]] m。
      - en: A steady horizontal pull of [[f]] N drags a sledge [[d]] m in the direction of the pull. This takes [[n]] s.
        zh: 雪橇在 [[f]] N 的水平拉力作用下，沿拉力方向移动了 [[d]] m，用时 [[n]] s。
    steps:
      - ask:
          en: Find the work done by this force, in joules.
          zh: 求这个力做的功（单位：J）。
        gap:
          en: The work done by this force is ______ J.
          zh: 这个力做的功为 ______ J。
        answer: '[[f*d]]'
        unit: J
        mistakes:
          - answer: '[[f*n]]'
            name: {en: Multiplied the force by the time, zh: 用力乘了时间}
        method: {en: Uses $W = Fs$, zh: 正确运用 $W = Fs$}
        working:
          en: Using $W = Fs$, the work done by this force is $[[f]] \times [[d]] = [[f*d]]$ J.
          zh: 由 $W = Fs$ 得，这个力做的功为 $[[f]] \times [[d]] = [[f*d]]$ J。
      - ask:
          en: Find the power developed by this force, in watts.
          zh: 求这个力做功的功率（单位：W）。
        gap:
          en: The power developed by this force is ______ W.
          zh: 这个力做功的功率为 ______ W。
        answer: '[[f*v]]'
        unit: W
        mistakes:
          - answer: '[[f*d*n]]'
            name: {en: Multiplied instead of dividing, zh: 把除法算成了乘法}
          - answer: '[[f*d]]'
            name: {en: Gave the work in place of the power, zh: 把功当成了功率}
          - answer: '[[round(f/n, 1)]]'
            name: {en: Divided the force by the time, zh: 用力除以了时间}
        method: {en: Uses $P = W/t$, zh: 正确运用 $P = W/t$}
        working:
          en: Using $P = W/t$, the power developed by this force is $[[f*d]] \div [[n]] = [[f*v]]$ W.
          zh: 由 $P = W/t$ 得，这个力做功的功率为 $[[f*d]] \div [[n]] = [[f*v]]$ W。
medium:
  - about: [mechanical power, 功率, work and power, 功和功率, efficiency, efficiency of machines, 机械效率]
    variables:
      m: {from: 50, to: 400, step: 50}
      h: {from: 6, to: 18, step: 3}
      n: {of: [10, 15, 20, 30]}
      e: {of: [50, 60, 75, 80]}
      u: {is: 10*m*h/n}
      p: {is: 100*u/e}
    conditions: [whole(p/10), h < n, e != 50]
    wordings:
      - en: An electric hoist lifts a load of [[m]] kg through a height of [[h]] m in [[n]] s at a steady speed. Its input power is [[p]] W. Take g = 10 N/kg.
        zh: 一台电动起重机在 [[n]] s 内把质量为 [[m]] kg 的货物匀速提升了 [[h]] m，它的输入功率为 [[p]] W。g 取 10 N/kg。
      - en: A builder's winch takes in [[p]] W while it raises [[m]] kg of bricks at a steady speed. They rise [[h]] m in [[n]] s. Take g = 10 N/kg.
        zh: 工地上的卷扬机把 [[m]] kg 的砖匀速提升 [[h]] m，用时 [[n]] s，它的输入功率为 [[p]] W。g 取 10 N/kg。
    steps:
      - ask:
          en: Find the useful work done, in joules.
          zh: 求它做的有用功（单位：J）。
        gap:
          en: The useful work done is ______ J.
          zh: 它做的有用功为 ______ J。
        answer: '[[10*m*h]]'
        unit: J
        mistakes:
          - answer: '[[m*h]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method: {en: Uses $W = mgh$, zh: 正确运用 $W = mgh$}
        working:
          en: Using $W = mgh$, the useful work done is $[[m]] \times 10 \times [[h]] = [[10*m*h]]$ J.
          zh: 由 $W = mgh$ 得，它做的有用功为 $[[m]] \times 10 \times [[h]] = [[10*m*h]]$ J。
      - ask:
          en: Find the useful output power, in watts.
          zh: 求它做有用功的功率（单位：W）。
        gap:
          en: The useful output power is ______ W.
          zh: 它做有用功的功率为 ______ W。
        answer: '[[u]]'
        unit: W
        alone: true
        mistakes:
          - answer: '[[u/10]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
          - answer: '[[u*n]]'
            name: {en: Gave the work in place of the power, zh: 把功当成了功率}
          - answer: '[[p]]'
            name: {en: Took the input power as the useful power, zh: 把输入功率当成了有用功率}
        method: {en: Uses $P = W/t$, zh: 正确运用 $P = W/t$}
        working:
          en: Using $P = W/t$, the useful output power is $[[10*m*h]] \div [[n]] = [[u]]$ W.
          zh: 由 $P = W/t$ 得，它做有用功的功率为 $[[10*m*h]] \div [[n]] = [[u]]$ W。
      - ask:
          en: Find the efficiency, as a percentage.
          zh: 求它的效率。
        gap:
          en: The efficiency is ______%.
          zh: 它的效率为 ______%。
        answer: '[[e]]'
        unit: '%'
        alone: true
        mistakes:
          - answer: '[[e/10]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
          - answer: '[[100 - e]]'
            name: {en: Found the share that is wasted, zh: 求成了额外功或损耗所占的比例}
          - answer: '[[round(10000/e, 0)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
        method:
          en: Uses the fact that efficiency is useful power divided by input power
          zh: 依据：效率等于有用功率与输入功率之比
        working:
          en: Since efficiency is useful power divided by input power, the efficiency is $[[u]] \div [[p]] \times 100\% = [[e]]\%$.
          zh: 因为效率等于有用功率与输入功率之比，所以它的效率为 $[[u]] \div [[p]] \times 100\% = [[e]]\%$。
  - about: [滑轮组的机械效率, efficiency, efficiency of machines, 机械效率]
    variables:
      k: {of: [2, 3, 4]}
      f: {from: 100, to: 300, step: 20}
      e: {of: [60, 70, 75, 80, 90]}
      w: {is: k*f*e/100}
      h: {from: 2, to: 6}
    conditions: [whole(w/10), k*f - w < w]
    wordings:
      - en: A pulley system lifts a load of [[w]] N through [[h]] m at a steady speed with an effort of [[f]] N. The load is supported by [[k]] strands of the rope.
        zh: 用滑轮组把重 [[w]] N 的物体匀速提升 [[h]] m，绳端的拉力为 [[f]] N，承担物重的绳子有 [[k]] 段。
      - en: A mechanic pulls with [[f]] N on the rope of a block and tackle, in which [[k]] strands support the moving block. A gearbox of weight [[w]] N rises steadily by [[h]] m.
        zh: 工人用 [[f]] N 的拉力通过滑轮组使重 [[w]] N 的货箱匀速上升 [[h]] m，动滑轮由 [[k]] 段绳子承担。
    steps:
      - ask:
          en: Find the useful work done, in joules.
          zh: 求有用功（单位：J）。
        gap:
          en: The useful work done is ______ J.
          zh: 有用功为 ______ J。
        answer: '[[w*h]]'
        unit: J
        mistakes:
          - answer: '[[f*h]]'
            name: {en: Used the effort in place of the load, zh: 把拉力当成了物重}
        method:
          en: Uses the fact that useful work is weight times height
          zh: 依据：有用功等于物重乘提升的高度
        working:
          en: Since useful work is weight times height, the useful work done is $[[w]] \times [[h]] = [[w*h]]$ J.
          zh: 因为有用功等于物重乘提升的高度，所以有用功为 $[[w]] \times [[h]] = [[w*h]]$ J。
      - ask:
          en: Find the work done by the effort, in joules.
          zh: 求拉力做的总功（单位：J）。
        gap:
          en: The work done by the effort is ______ J.
          zh: 拉力做的总功为 ______ J。
        answer: '[[f*k*h]]'
        unit: J
        alone: true
        mistakes:
          - answer: '[[f*h]]'
            name: {en: Moved the rope's end only as far as the load, zh: 把物体上升的高度当成了绳端移动的距离}
          - answer: '[[w*h]]'
            name: {en: Gave the useful work, zh: 求成了有用功}
          - answer: '[[w*k*h]]'
            name: {en: Used the load in place of the effort, zh: 把物重当成了拉力}
        method:
          en: Uses the fact that the rope's end moves [[k]] times as far as the load
          zh: 依据：绳端移动的距离是物体上升高度的 [[k]] 倍
        working:
          en: Since the rope's end moves [[k]] times as far as the load, the work done by the effort is $[[f]] \times [[k]] \times [[h]] = [[f*k*h]]$ J.
          zh: 因为绳端移动的距离是物体上升高度的 [[k]] 倍，所以拉力做的总功为 $[[f]] \times [[k]] \times [[h]] = [[f*k*h]]$ J。
      - ask:
          en: Find the efficiency of the system, as a percentage.
          zh: 求滑轮组的机械效率。
        gap:
          en: The efficiency of the system is ______%.
          zh: 滑轮组的机械效率为 ______%。
        answer: '[[e]]'
        unit: '%'
        alone: true
        mistakes:
          - answer: '[[100 - e]]'
            name: {en: Found the share that is wasted, zh: 求成了额外功或损耗所占的比例}
          - answer: '[[round(10000/e, 0)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
          - answer: '[[round(100*f/w, 1)]]'
            name: {en: Divided the effort by the load, zh: 用拉力除以了物重}
          - answer: '[[round(e*k/(k + 1), 1)]]'
            name: {en: Counted one strand too many, zh: 多数了一段绳子}
        method:
          en: Uses the fact that efficiency is useful work divided by total work
          zh: 依据：机械效率等于有用功与总功之比
        working:
          en: Since efficiency is useful work divided by total work, the efficiency of the system is $[[w*h]] \div [[f*k*h]] \times 100\% = [[e]]\%$.
          zh: 因为机械效率等于有用功与总功之比，所以滑轮组的机械效率为 $[[w*h]] \div [[f*k*h]] \times 100\% = [[e]]\%$。
hard:
  - about: [斜面的机械效率, efficiency, efficiency of machines, 机械效率]
    variables:
      w: {from: 300, to: 900, step: 100}
      h: {of: [1, 1.2, 1.5, 2]}
      d: {of: [4, 5, 6]}
      e: {of: [60, 75, 80]}
      f: {is: 100*w*h/(e*d)}
      r: {is: f - w*h/d}
    conditions: [whole(f)]
    wordings:
      - en: A crate of weight [[w]] N is pulled at a steady speed up a ramp [[d]] m long and [[h]] m high, by a force parallel to the ramp. The efficiency of the ramp is [[e]]%.
        zh: 用平行于斜面的拉力，把重 [[w]] N 的木箱从长 [[d]] m、高 [[h]] m 的斜面底端匀速拉到顶端，斜面的机械效率为 [[e]]%。
      - en: A loading ramp is [[e]]% efficient when a box weighing [[w]] N is pushed steadily up it by a force along the slope. The box moves [[d]] m along the ramp and rises [[h]] m.
        zh: 工人沿斜面方向把重 [[w]] N 的货箱匀速推上货车，货箱沿斜面移动 [[d]] m，升高 [[h]] m，斜面的机械效率为 [[e]]%。
    steps:
      - ask:
          en: Find the useful work done, in joules.
          zh: 求有用功（单位：J）。
        gap:
          en: The useful work done is ______ J.
          zh: 有用功为 ______ J。
        answer: '[[w*h]]'
        unit: J
        mistakes:
          - answer: '[[w*d]]'
            name: {en: Used the length of the ramp as the height, zh: 把斜面的长当成了高}
        method:
          en: Uses the fact that useful work is weight times height
          zh: 依据：有用功等于物重乘提升的高度
        working:
          en: Since useful work is weight times height, the useful work done is $[[w]] \times [[h]] = [[w*h]]$ J.
          zh: 因为有用功等于物重乘提升的高度，所以有用功为 $[[w]] \times [[h]] = [[w*h]]$ J。
      - ask:
          en: Find the force applied along the ramp, in newtons.
          zh: 求沿斜面所施加的力的大小（单位：N）。
        gap:
          en: The force applied along the ramp is ______ N.
          zh: 沿斜面所施加的力的大小为 ______ N。
        answer: '[[f]]'
        unit: N
        alone: true
        mistakes:
          - answer: '[[w*h/d]]'
            name: {en: Ignored the losses, zh: 没有考虑效率}
          - answer: '[[round(w*h*e/(100*d), 1)]]'
            name: {en: Applied the efficiency the wrong way round, zh: 把效率的乘除关系弄反了}
          - answer: '[[round(f*d/h, 0)]]'
            name: {en: Divided the total work by the height, zh: 用总功除以了斜面的高}
        method:
          en: Uses the fact that total work is useful work divided by efficiency
          zh: 依据：总功等于有用功除以机械效率
        working:
          en: Since total work is useful work divided by efficiency, the force applied along the ramp is $[[w*h]] \div [[e/100]] \div [[d]] = [[f]]$ N.
          zh: 因为总功等于有用功除以机械效率，所以沿斜面所施加的力的大小为 $[[w*h]] \div [[e/100]] \div [[d]] = [[f]]$ N。
      - ask:
          en: Find the force of friction, in newtons.
          zh: 求斜面对箱子的摩擦力（单位：N）。
        gap:
          en: The force of friction is ______ N.
          zh: 斜面对箱子的摩擦力为 ______ N。
        answer: '[[r]]'
        unit: N
        alone: true
        mistakes:
          - answer: '[[f]]'
            name: {en: Took friction to equal the applied force, zh: 认为摩擦力等于拉力或推力}
          - answer: '[[round(r*d/h, 0)]]'
            name: {en: Divided the wasted work by the height, zh: 用额外功除以了斜面的高}
          - answer: '[[round(r*e/100, 1)]]'
            name: {en: Took the wasted share of the useful work, zh: 用有用功乘损耗的比例求额外功}
        method:
          en: Uses the fact that the wasted work is done against friction
          zh: 依据：额外功是克服摩擦力做的功
        working:
          en: Since the wasted work is done against friction, the force of friction is $([[f*d]] - [[w*h]]) \div [[d]] = [[r]]$ N.
          zh: 因为额外功是克服摩擦力做的功，所以斜面对箱子的摩擦力为 $([[f*d]] - [[w*h]]) \div [[d]] = [[r]]$ N。
