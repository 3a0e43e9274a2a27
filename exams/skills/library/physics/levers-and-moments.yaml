title: {en: Levers and moments, zh: 杠杆的平衡条件}
subject: physics
grades: [7, 10]
names:
  en: [moments, levers, principle of moments, turning forces, turning effect of a force, balancing a beam, levers and moments]
  zh: [杠杆, 杠杆的平衡条件, 杠杆原理, 杠杆平衡, 力臂, 力矩平衡]
units:
  en: [mechanics, forces, simple machines]
  zh: [力学, 简单机械]
easy:
  - variables:
      f: {from: 20, to: 150, step: 10}
      a: {of: [0.1, 0.2, 0.3, 0.4]}
      k: {from: 3, to: 6}
      b: {is: a*k}
      w: {is: f*k}
    wordings:
      - en: A light, horizontal lever balances a load of [[w]] N that is [[a]] m from the pivot. The effort acts vertically, [[b]] m from the pivot.
        zh: 一根轻质杠杆在水平位置平衡，阻力为 [[w]] N，阻力臂为 [[a]] m，动力臂为 [[b]] m。
      - en: A worker holds a rock with a light crowbar. The rock presses on the bar with a load of [[w]] N, at a perpendicular distance of [[a]] m from the pivot. The effort is at a perpendicular distance of [[b]] m from the pivot.
        zh: 工人用轻质撬棒撬石块，撬棒处于平衡状态。石块对撬棒的阻力为 [[w]] N，阻力臂为 [[a]] m，动力臂为 [[b]] m。
    steps:
      - ask:
          en: Find the moment of the load about the pivot, in N m.
          zh: 求阻力与阻力臂的乘积（单位：N·m）。
        gap:
          en: The moment of the load about the pivot is ______ N m.
          zh: 阻力与阻力臂的乘积为 ______ N·m。
        answer: '[[w*a]]'
        unit: {en: N m, zh: N·m}
        mistakes:
          - answer: '[[w*b]]'
            name: {en: Paired a force with the wrong distance, zh: 力与力臂对应错误}
        method: {en: Uses $M = Fl$, zh: 正确运用 $M = Fl$}
        working:
          en: Using $M = Fl$, the moment of the load about the pivot is $[[w]] \times [[a]] = [[w*a]]$ N m.
          zh: 由 $M = Fl$ 得，阻力与阻力臂的乘积为 $[[w]] \times [[a]] = [[w*a]]$ N·m。
      - ask:
          en: Find the effort, in newtons.
          zh: 求动力的大小（单位：N）。
        gap:
          en: The effort is ______ N.
          zh: 动力的大小为 ______ N。
        answer: '[[f]]'
        unit: N
        mistakes:
          - answer: '[[w*k]]'
            name: {en: Paired a force with the wrong distance, zh: 力与力臂对应错误}
          - answer: '[[round(w*a/(a + b), 1)]]'
            name: {en: Used the whole length as the distance from the pivot, zh: 把杠杆的全长当成了力臂}
          - answer: '[[round(w*a/(b - a), 1)]]'
            name: {en: Measured from the load instead of the pivot, zh: 把两个力之间的距离当成了力臂}
        method: {en: Uses $F_1 l_1 = F_2 l_2$, zh: 正确运用 $F_1 l_1 = F_2 l_2$}
        working:
          en: Using $F_1 l_1 = F_2 l_2$, the effort is $[[w*a]] \div [[b]] = [[f]]$ N.
          zh: 由 $F_1 l_1 = F_2 l_2$ 得，动力的大小为 $[[w*a]] \div [[b]] = [[f]]$ N。
medium:
  - variables:
      m: {from: 20, to: 40, step: 5}
      k: {from: 30, to: 60, step: 5}
      a: {from: 1.2, to: 2, step: 0.2}
      b: {is: m*a/k}
    conditions: [k > m, whole(20*b)]
    wordings:
      - en: Mia, of mass [[m]] kg, sits [[a]] m from the central pivot of a uniform see-saw. Tom, of mass [[k]] kg, sits on the other side, and it balances horizontally. Take g = 10 N/kg.
        zh: 质量为 [[m]] kg 的小红坐在均匀跷跷板的一侧，距中央的支点 [[a]] m。质量为 [[k]] kg 的小明坐在另一侧，跷跷板恰好水平平衡。g 取 10 N/kg。
      - en: A uniform plank is pivoted at its centre. It is level and balanced with Tom ([[k]] kg) on one side and Mia ([[m]] kg) on the other, [[a]] m from the pivot. Take g = 10 N/kg.
        zh: 一块均匀木板的中点架在支点上，小明（[[k]] kg）和小红（[[m]] kg）分坐两侧，木板水平平衡，小红距支点 [[a]] m。g 取 10 N/kg。
    steps:
      - ask:
          en: Find Mia's weight, in newtons.
          zh: 求小红所受的重力（单位：N）。
        gap:
          en: Mia's weight is ______ N.
          zh: 小红所受的重力为 ______ N。
        answer: '[[10*m]]'
        unit: N
        mistakes:
          - answer: '[[m]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
        method:
          en: Uses the fact that weight is mass times g
          zh: 依据：重力 G = mg
        working:
          en: Since weight is mass times g, Mia's weight is $[[m]] \times 10 = [[10*m]]$ N.
          zh: 因为重力 G = mg，所以小红所受的重力为 $[[m]] \times 10 = [[10*m]]$ N。
      - ask:
          en: Find Tom's distance from the pivot, in metres.
          zh: 求小明到支点的距离（单位：m）。
        gap:
          en: Tom's distance from the pivot is ______ m.
          zh: 小明到支点的距离为 ______ m。
        answer: '[[b]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[round(k*a/m, 1)]]'
            name: {en: Paired a force with the wrong distance, zh: 力与力臂对应错误}
          - answer: '[[a]]'
            name: {en: Assumed that both sit equally far from the pivot, zh: 认为两人到支点的距离相等}
          - answer: '[[round(m*a/(m + k), 2)]]'
            name: {en: Divided by the total weight, zh: 除以了两人的总重力}
        method: {en: Uses $F_1 l_1 = F_2 l_2$, zh: 正确运用 $F_1 l_1 = F_2 l_2$}
        working:
          en: Using $F_1 l_1 = F_2 l_2$, Tom's distance from the pivot is $[[10*m]] \times [[a]] \div [[10*k]] = [[b]]$ m.
          zh: 由 $F_1 l_1 = F_2 l_2$ 得，小明到支点的距离为 $[[10*m]] \times [[a]] \div [[10*k]] = [[b]]$ m。
      - ask:
          en: Find the distance between Mia and Tom, in metres.
          zh: 求两人之间的距离（单位：m）。
        gap:
          en: The distance between Mia and Tom is ______ m.
          zh: 两人之间的距离为 ______ m。
        answer: '[[a + b]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[a - b]]'
            name: {en: Subtracted the distances, zh: 把两个力臂相减}
          - answer: '[[round(a + k*a/m, 1)]]'
            name: {en: Paired a force with the wrong distance, zh: 力与力臂对应错误}
          - answer: '[[b]]'
            name: {en: Gave the distance from the pivot, zh: 求成了到支点的距离}
        method:
          en: Uses the fact that they are on opposite sides of the pivot
          zh: 依据：两人在支点的两侧
        working:
          en: Since they are on opposite sides of the pivot, the distance between Mia and Tom is $[[a]] + [[b]] = [[a + b]]$ m.
          zh: 因为两人在支点的两侧，所以两人之间的距离为 $[[a]] + [[b]] = [[a + b]]$ m。
  - variables:
      m: {from: 20, to: 80, step: 5}
      a: {from: 0.3, to: 0.6, step: 0.1}
      d: {from: 0.6, to: 1.2, step: 0.1}
      f: {is: 10*m*a/(a + d)}
    conditions: [whole(f), d > a]
    wordings:
      - en: A wheelbarrow and its load have a total mass of [[m]] kg. Their weight acts [[a]] m behind the axle. A gardener holds it still with a vertical force on the handles, a further [[d]] m behind. Take g = 10 N/kg.
        zh: 独轮车和货物的总质量为 [[m]] kg，总重力的作用线在轮轴后方 [[a]] m 处。工人在该作用线后方 [[d]] m 处竖直向上抬车把，使车保持静止。g 取 10 N/kg。
      - en: A light, horizontal bar turns about an axle at one end. A mass of [[m]] kg hangs [[a]] m from the axle. A vertical force at the free end, [[d]] m beyond the mass, holds the bar still. Take g = 10 N/kg.
        zh: 轻质杆可绕一端的轴转动，距轴 [[a]] m 处挂有质量为 [[m]] kg 的重物，悬挂点距杆的另一端 [[d]] m。在另一端竖直向上抬杆，使杆水平平衡。g 取 10 N/kg。
    steps:
      - ask:
          en: Find the perpendicular distance of the lifting force from the axle, in metres.
          zh: 求抬力的力臂（单位：m）。
        gap:
          en: The perpendicular distance of the lifting force from the axle is ______ m.
          zh: 抬力的力臂为 ______ m。
        answer: '[[a + d]]'
        unit: m
        mistakes:
          - answer: '[[d]]'
            name: {en: Measured from the load instead of the pivot, zh: 把两个力之间的距离当成了力臂}
        method:
          en: Uses the fact that distances are measured from the pivot
          zh: 依据：力臂是支点到力的作用线的距离
        working:
          en: Since distances are measured from the pivot, the perpendicular distance of the lifting force from the axle is $[[a]] + [[d]] = [[a + d]]$ m.
          zh: 因为力臂是支点到力的作用线的距离，所以抬力的力臂为 $[[a]] + [[d]] = [[a + d]]$ m。
      - ask:
          en: Find the lifting force, in newtons.
          zh: 求抬力的大小（单位：N）。
        gap:
          en: The lifting force is ______ N.
          zh: 抬力的大小为 ______ N。
        answer: '[[f]]'
        unit: N
        mistakes:
          - answer: '[[round(10*m*a/d, 0)]]'
            name: {en: Measured from the load instead of the pivot, zh: 把两个力之间的距离当成了力臂}
          - answer: '[[f/10]]'
            name: {en: Left out g, zh: 漏乘或漏除 g}
          - answer: '[[10*m*d/(a + d)]]'
            name: {en: Found the force on the axle, zh: 求成了轴受到的力}
        method: {en: Uses $F_1 l_1 = F_2 l_2$, zh: 正确运用 $F_1 l_1 = F_2 l_2$}
        working:
          en: Using $F_1 l_1 = F_2 l_2$, the lifting force is $[[m]] \times 10 \times [[a]] \div [[a + d]] = [[f]]$ N.
          zh: 由 $F_1 l_1 = F_2 l_2$ 得，抬力的大小为 $[[m]] \times 10 \times [[a]] \div [[a + d]] = [[f]]$ N。
hard:
  - variables:
      length: {of: [4, 5, 6]}
      a: {of: [0.5, 1, 1.5]}
      w: {from: 100, to: 400, step: 50}
      p: {from: 200, to: 700, step: 50}
      b: {is: (w*length/2 + p*a)/length}
    conditions: [whole(b), w != p]
    wordings:
      - en: A uniform plank, [[length]] m long and of weight [[w]] N, rests horizontally on supports at its ends A and B. A load of [[p]] N stands on it [[a]] m from A.
        zh: 一块长 [[length]] m、重 [[w]] N 的均匀木板，两端 A、B 被支起后保持水平。在距 A 端 [[a]] m 处放一个重 [[p]] N 的物体。
      - en: Two workers hold a uniform pole level by vertical forces at its ends A and B. It is [[length]] m long and weighs [[w]] N, and a load of [[p]] N hangs [[a]] m from A.
        zh: 两人在 A、B 两端竖直向上抬一根长 [[length]] m、重 [[w]] N 的均匀杆，杆水平静止，距 A 端 [[a]] m 处挂着重 [[p]] N 的物体。
    steps:
      - ask:
          en: Find the total moment of the two weights about A, in N m.
          zh: 求以 A 为支点时，两个重力与各自力臂的乘积之和（单位：N·m）。
        gap:
          en: The total moment of the two weights about A is ______ N m.
          zh: 以 A 为支点时，两个重力与各自力臂的乘积之和为 ______ N·m。
        answer: '[[b*length]]'
        unit: {en: N m, zh: N·m}
        mistakes:
          - answer: '[[w*length + p*a]]'
            name: {en: Put the beam's own weight at its end, zh: 把杠杆的自重算在了端点}
        method:
          en: Uses the fact that a uniform body's weight acts at its centre
          zh: 依据：均匀物体的重心在中点
        working:
          en: Since a uniform body's weight acts at its centre, the total moment of the two weights about A is $[[w]] \times [[length/2]] + [[p]] \times [[a]] = [[b*length]]$ N m.
          zh: 因为均匀物体的重心在中点，所以对支点 A，两个重力与各自力臂的乘积之和为 $[[w]] \times [[length/2]] + [[p]] \times [[a]] = [[b*length]]$ N·m。
      - ask:
          en: Find the upward force at B, in newtons.
          zh: 求 B 端受到的向上的力（单位：N）。
        gap:
          en: The upward force at B is ______ N.
          zh: B 端受到的向上的力为 ______ N。
        answer: '[[b]]'
        unit: N
        alone: true
        mistakes:
          - answer: '[[p*a/length]]'
            name: {en: Ignored the beam's own weight, zh: 忽略了杠杆的自重}
          - answer: '[[w + p*a/length]]'
            name: {en: Put the beam's own weight at its end, zh: 把杠杆的自重算在了端点}
          - answer: '[[(w + p)/2]]'
            name: {en: Shared the weight equally, zh: 认为两端平均分担重力}
        method:
          en: Uses the fact that the moments about A balance
          zh: 依据：以 A 为支点时杠杆平衡
        working:
          en: Since the moments about A balance, the upward force at B is $[[b*length]] \div [[length]] = [[b]]$ N.
          zh: 因为以 A 为支点时杠杆平衡，所以 B 端受到的向上的力为 $[[b*length]] \div [[length]] = [[b]]$ N。
      - ask:
          en: Find the upward force at A, in newtons.
          zh: 求 A 端受到的向上的力（单位：N）。
        gap:
          en: The upward force at A is ______ N.
          zh: A 端受到的向上的力为 ______ N。
        answer: '[[w + p - b]]'
        unit: N
        alone: true
        mistakes:
          - answer: '[[p - p*a/length]]'
            name: {en: Ignored the beam's own weight, zh: 忽略了杠杆的自重}
          - answer: '[[(w + p)/2]]'
            name: {en: Shared the weight equally, zh: 认为两端平均分担重力}
          - answer: '[[w + p - p*a/length]]'
            name: {en: Put all of the beam's own weight on A, zh: 把杠杆的自重全部算给了 A 端}
        method:
          en: Uses the fact that the vertical forces balance
          zh: 依据：竖直方向受力平衡
        working:
          en: Since the vertical forces balance, the upward force at A is $[[w]] + [[p]] - [[b]] = [[w + p - b]]$ N.
          zh: 因为竖直方向受力平衡，所以 A 端受到的向上的力为 $[[w]] + [[p]] - [[b]] = [[w + p - b]]$ N。
