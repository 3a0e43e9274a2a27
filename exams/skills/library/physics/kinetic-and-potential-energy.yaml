title: {en: Kinetic and potential energy, zh: 动能、重力势能与机械能守恒}
subject: physics
grades: [9, 11]
names:
  en: [kinetic energy, gravitational potential energy, kinetic and potential energy, conservation of mechanical energy, conservation of energy, mechanical energy, energy store calculations]
  zh: [动能, 重力势能, 机械能守恒, 机械能守恒定律, 动能定理, 动能和动能定理]
units:
  en: [mechanics, energy, work and energy]
  zh: [力学, 机械能, 功和能]
easy:
  - variables:
      m: {of: [200, 400, 500, 600]}
      v: {from: 4, to: 16, step: 2}
    wordings:
      - en: A ball of mass [[m]] g is moving at [[v]] m/s.
        zh: 一个质量为 [[m]] g 的球正以 [[v]] m/s 的速度运动。
      - en: A player throws a ball at [[v]] m/s. The mass of the ball is [[m]] g.
        zh: 运动员把质量为 [[m]] g 的球以 [[v]] m/s 的速度抛出。
    steps:
      - ask:
          en: Find the mass of the ball, in kilograms.
          zh: 求球的质量（单位：kg）。
        gap:
          en: The mass of the ball is ______ kg.
          zh: 球的质量为 ______ kg。
        answer: '[[m/1000]]'
        unit: kg
        mistakes:
          - answer: '[[m/100]]'
            name: {en: Used the wrong factor to change units, zh: 单位换算的进率用错}
        method:
          en: Uses the fact that 1 kg is 1000 g
          zh: 依据：1 kg = 1000 g
        working:
          en: Since 1 kg is 1000 g, the mass of the ball is $[[m]] \div 1000 = [[m/1000]]$ kg.
          zh: 因为 1 kg = 1000 g，所以球的质量为 $[[m]] \div 1000 = [[m/1000]]$ kg。
      - ask:
          en: Find its kinetic energy at this speed, in joules.
          zh: 求此时球的动能（单位：J）。
        gap:
          en: Its kinetic energy at this speed is ______ J.
          zh: 此时球的动能为 ______ J。
        answer: '[[m*v^2/2000]]'
        unit: J
        mistakes:
          - answer: '[[m*v^2/1000]]'
            name: {en: Left out the factor of one half, zh: 漏掉了系数二分之一}
          - answer: '[[m*v/2000]]'
            name: {en: Forgot to square, zh: 漏掉了平方}
          - answer: '[[m*v^2/2]]'
            name: {en: Didn't change grams into kilograms, zh: 没有把克换算成千克}
        method: {en: 'Uses $E_k = \frac{1}{2}mv^2$', zh: '正确运用 $E_k = \frac{1}{2}mv^2$'}
        working:
          en: Using $E_k = \frac{1}{2}mv^2$, its kinetic energy at this speed is $\frac{1}{2} \times [[m/1000]] \times [[v]]^2 = [[m*v^2/2000]]$ J.
          zh: 由 $E_k = \frac{1}{2}mv^2$ 得，此时球的动能为 $\frac{1}{2} \times [[m/1000]] \times [[v]]^2 = [[m*v^2/2000]]$ J。
medium:
  - variables:
      m: {from: 30, to: 70, step: 5}
      v: {from: 6, to: 12}
      h: {is: v^2/20}
    wordings:
      - en: A skateboarder of mass [[m]] kg starts from rest and rolls down a ramp, dropping [[h]] m vertically. Ignore friction and air resistance, and take g = 10 N/kg.
        zh: 质量为 [[m]] kg 的滑板爱好者从静止开始沿坡道滑下，坡道的竖直高度为 [[h]] m。不计摩擦和空气阻力，g 取 10 m/s²。
      - en: A skier of mass [[m]] kg slides from rest down a slope whose top is [[h]] m higher than its bottom. Ignore friction and air resistance, and take g = 10 N/kg.
        zh: 质量为 [[m]] kg 的滑雪者从高 [[h]] m 的坡顶由静止滑到坡底。不计摩擦和空气阻力，g 取 10 m/s²。
    steps:
      - ask:
          en: Find the gravitational potential energy lost, in joules.
          zh: 求下滑过程中重力势能的减少量（单位：J）。
        gap:
          en: The gravitational potential energy lost is ______ J.
          zh: 下滑过程中重力势能的减少量为 ______ J。
        answer: '[[10*m*h]]'
        unit: J
        mistakes:
          - answer: '[[m*h]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method: {en: Uses $\Delta E_p = mgh$, zh: 正确运用 $\Delta E_p = mgh$}
        working:
          en: Using $\Delta E_p = mgh$, the gravitational potential energy lost is $[[m]] \times 10 \times [[h]] = [[10*m*h]]$ J.
          zh: 由 $\Delta E_p = mgh$ 得，下滑过程中重力势能的减少量为 $[[m]] \times 10 \times [[h]] = [[10*m*h]]$ J。
      - ask:
          en: Find the speed at the bottom, in m/s.
          zh: 求到达坡底时的速度大小（单位：m/s）。
        gap:
          en: The speed at the bottom is ______ m/s.
          zh: 到达坡底时的速度大小为 ______ m/s。
        answer: '[[v]]'
        unit: m/s
        mistakes:
          - answer: '[[v^2]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
          - answer: '[[round(sqrt(10*h), 1)]]'
            name: {en: Left out the factor of one half, zh: 漏掉了系数二分之一}
          - answer: '[[round(sqrt(2*h), 1)]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
          - answer: '[[10*h]]'
            name: {en: Left out both the half and the square, zh: 把动能写成了 mv}
        method: {en: 'Uses $mgh = \frac{1}{2}mv^2$', zh: '正确运用 $mgh = \frac{1}{2}mv^2$'}
        working:
          en: Using $mgh = \frac{1}{2}mv^2$, the speed at the bottom is $\sqrt{2 \times 10 \times [[h]]} = [[v]]$ m/s.
          zh: 由 $mgh = \frac{1}{2}mv^2$ 得，到达坡底时的速度大小为 $\sqrt{2 \times 10 \times [[h]]} = [[v]]$ m/s。
  - variables:
      m: {of: [0.2, 0.4, 0.5, 0.6]}
      v: {from: 8, to: 20, step: 2}
      h: {from: 1, to: 9}
      k: {is: m*v^2/2}
      p: {is: 10*m*h}
    conditions: [p < k*0.9, 2*p != k]
    wordings:
      - en: A ball of mass [[m]] kg is thrown straight up at [[v]] m/s. On its way up it passes a point P, [[h]] m above where it was released. Ignore air resistance and take g = 10 N/kg.
        zh: 把质量为 [[m]] kg 的小球以 [[v]] m/s 的速度竖直向上抛出，小球上升途中经过抛出点上方 [[h]] m 处的 P 点。不计空气阻力，g 取 10 m/s²。
      - en: A launcher fires a ball of mass [[m]] kg vertically upwards at [[v]] m/s. P is a point on its path [[h]] m above the launch point. Ignore air resistance and take g = 10 N/kg.
        zh: 弹射器把质量为 [[m]] kg 的小球以 [[v]] m/s 的初速度竖直向上弹出，P 点在小球的路径上，比弹出点高 [[h]] m。不计空气阻力，g 取 10 m/s²。
    steps:
      - ask:
          en: Find its initial kinetic energy, in joules.
          zh: 求小球的初动能（单位：J）。
        gap:
          en: Its initial kinetic energy is ______ J.
          zh: 小球的初动能为 ______ J。
        answer: '[[k]]'
        unit: J
        mistakes:
          - answer: '[[2*k]]'
            name: {en: Left out the factor of one half, zh: 漏掉了系数二分之一}
        method: {en: 'Uses $E_k = \frac{1}{2}mv^2$', zh: '正确运用 $E_k = \frac{1}{2}mv^2$'}
        working:
          en: Using $E_k = \frac{1}{2}mv^2$, its initial kinetic energy is $\frac{1}{2} \times [[m]] \times [[v]]^2 = [[k]]$ J.
          zh: 由 $E_k = \frac{1}{2}mv^2$ 得，小球的初动能为 $\frac{1}{2} \times [[m]] \times [[v]]^2 = [[k]]$ J。
      - ask:
          en: Find its kinetic energy at P, in joules.
          zh: 求小球在 P 点的动能（单位：J）。
        gap:
          en: Its kinetic energy at P is ______ J.
          zh: 小球在 P 点的动能为 ______ J。
        answer: '[[k - p]]'
        unit: J
        alone: true
        mistakes:
          - answer: '[[p]]'
            name: {en: Found the potential energy gained, zh: 求成了重力势能的增加量}
          - answer: '[[k + p]]'
            name: {en: Added the potential energy gained, zh: 加上了重力势能的增加量}
          - answer: '[[2*k - p]]'
            name: {en: Left out the factor of one half, zh: 漏掉了系数二分之一}
          - answer: '[[k - m*h]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method:
          en: Uses the fact that mechanical energy is conserved
          zh: 依据：机械能守恒
        working:
          en: Since mechanical energy is conserved, its kinetic energy at P is $[[k]] - [[m]] \times 10 \times [[h]] = [[k - p]]$ J.
          zh: 因为机械能守恒，所以小球在 P 点的动能为 $[[k]] - [[m]] \times 10 \times [[h]] = [[k - p]]$ J。
      - ask:
          en: Find its greatest height above the starting point, in metres.
          zh: 求小球相对出发点上升的最大高度（单位：m）。
        gap:
          en: Its greatest height above the starting point is ______ m.
          zh: 小球相对出发点上升的最大高度为 ______ m。
        answer: '[[v^2/20]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[v^2/10]]'
            name: {en: Left out the factor of one half, zh: 漏掉了系数二分之一}
          - answer: '[[v/20]]'
            name: {en: Forgot to square, zh: 漏掉了平方}
          - answer: '[[v^2/2]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method: {en: 'Uses $mgh = \frac{1}{2}mv^2$', zh: '正确运用 $mgh = \frac{1}{2}mv^2$'}
        working:
          en: Using $mgh = \frac{1}{2}mv^2$, its greatest height above the starting point is $[[k]] \div ([[m]] \times 10) = [[v^2/20]]$ m.
          zh: 由 $mgh = \frac{1}{2}mv^2$ 得，小球相对出发点上升的最大高度为 $[[k]] \div ([[m]] \times 10) = [[v^2/20]]$ m。
hard:
  - variables:
      m: {from: 40, to: 80, step: 10}
      h: {from: 5, to: 15}
      v: {from: 6, to: 14, step: 2}
      d: {of: [20, 25, 40, 50]}
      p: {is: 10*m*h}
      k: {is: m*v^2/2}
      f: {is: (p - k)/d}
    conditions: [0.55*p < k < 0.9*p, whole(f), d >= 2.5*h]
    wordings:
      - en: A sledge and its rider, of total mass [[m]] kg, start from rest and slide [[d]] m down a slope, dropping [[h]] m vertically. They reach the bottom at [[v]] m/s. Take g = 10 N/kg.
        zh: 人和雪橇的总质量为 [[m]] kg，从长 [[d]] m、高 [[h]] m 的斜坡顶端由静止滑下，到达坡底时速度为 [[v]] m/s。g 取 10 m/s²。
      - en: A cyclist freewheels from rest down a hill [[d]] m long and [[h]] m high, reaching [[v]] m/s at the bottom. The total mass, with the bicycle, is [[m]] kg. Take g = 10 N/kg.
        zh: 骑车人从长 [[d]] m、高 [[h]] m 的坡顶由静止开始无动力滑行，到坡底时速度为 [[v]] m/s，人和车的总质量为 [[m]] kg。g 取 10 m/s²。
    steps:
      - ask:
          en: Find the kinetic energy at the bottom, in joules.
          zh: 求到达坡底时的总动能（单位：J）。
        gap:
          en: The kinetic energy at the bottom is ______ J.
          zh: 到达坡底时的总动能为 ______ J。
        answer: '[[k]]'
        unit: J
        mistakes:
          - answer: '[[2*k]]'
            name: {en: Left out the factor of one half, zh: 漏掉了系数二分之一}
        method: {en: 'Uses $E_k = \frac{1}{2}mv^2$', zh: '正确运用 $E_k = \frac{1}{2}mv^2$'}
        working:
          en: Using $E_k = \frac{1}{2}mv^2$, the kinetic energy at the bottom is $\frac{1}{2} \times [[m]] \times [[v]]^2 = [[k]]$ J.
          zh: 由 $E_k = \frac{1}{2}mv^2$ 得，到达坡底时的总动能为 $\frac{1}{2} \times [[m]] \times [[v]]^2 = [[k]]$ J。
      - ask:
          en: Find the work done against resistive forces, in joules.
          zh: 求下滑过程中克服阻力做的功（单位：J）。
        gap:
          en: The work done against resistive forces is ______ J.
          zh: 下滑过程中克服阻力做的功为 ______ J。
        answer: '[[p - k]]'
        unit: J
        alone: true
        mistakes:
          - answer: '[[p]]'
            name: {en: Ignored the kinetic energy gained, zh: 忽略了动能的增加}
          - answer: '[[p + k]]'
            name: {en: Added the two energies, zh: 把两种能量相加}
          - answer: '[[p - m*v/2]]'
            name: {en: Forgot to square, zh: 漏掉了平方}
          - answer: '[[(p - k)/m]]'
            name: {en: Left out the mass, zh: 漏掉了质量}
        method:
          en: Uses the fact that it equals the mechanical energy lost
          zh: 依据：克服阻力做的功等于机械能的减少量
        working:
          en: Since it equals the mechanical energy lost, the work done against resistive forces is $[[m]] \times 10 \times [[h]] - [[k]] = [[p - k]]$ J.
          zh: 因为克服阻力做的功等于机械能的减少量，所以下滑过程中克服阻力做的功为 $[[m]] \times 10 \times [[h]] - [[k]] = [[p - k]]$ J。
      - ask:
          en: Find the average resistive force, in newtons.
          zh: 求平均阻力的大小（单位：N）。
        gap:
          en: The average resistive force is ______ N.
          zh: 平均阻力的大小为 ______ N。
        answer: '[[f]]'
        unit: N
        alone: true
        mistakes:
          - answer: '[[p/d]]'
            name: {en: Ignored the kinetic energy gained, zh: 忽略了动能的增加}
          - answer: '[[round((p - k)/h, 0)]]'
            name: {en: Used the height as the distance moved, zh: 把高度当成了滑行的距离}
          - answer: '[[k/d]]'
            name: {en: Found the resultant force, zh: 求成了合力}
          - answer: '[[f/m]]'
            name: {en: Left out the mass, zh: 漏掉了质量}
        method: {en: Uses $W = Fs$, zh: 正确运用 $W = Fs$}
        working:
          en: Using $W = Fs$, the average resistive force is $[[p - k]] \div [[d]] = [[f]]$ N.
          zh: 由 $W = Fs$ 得，平均阻力的大小为 $[[p - k]] \div [[d]] = [[f]]$ N。
